#include "live/scribe.h"

enum {
  PAGE_LENGTH = 256, /* enough samples to be worth waking a thread for */
  MOST_PAGES = 4,
  CACHE_LINE = 64
};

/* Of samples that are begun. The last page is the one that is not full. */
typedef struct {
  int count;
  LiftSample samples[PAGE_LENGTH];
} Page;

struct LiftScribe {
  const LiftSignals *signals;
  LiftHistory *history;
  Page *page; /* that is being filled */
  int page_count;
  GThread *thread; /* NULL before the first page is full, or if none can be had */
  GAsyncQueue *filled, *spare;
};

static Page *get_blank_page(LiftScribe *scribe) {
  Page *page = scribe->page_count == MOST_PAGES ? g_async_queue_pop(scribe->spare)
                                                : g_async_queue_try_pop(scribe->spare);
  if (!page) {
    page = g_new(Page, 1);
    scribe->page_count++;
  }
  page->count = 0;
  return page;
}

LiftScribe *lift_scribe_new(const LiftSignals *signals, LiftHistory *history) {
  LiftScribe *scribe = g_new(LiftScribe, 1);
  *scribe = (LiftScribe){signals, history, .filled = g_async_queue_new(),
                         .spare = g_async_queue_new_full(g_free)};
  scribe->page = get_blank_page(scribe);
  return scribe;
}

/* It is in another core's cache, and a long way off. */
LIFT_IN_PLACE void send_for(const LiftSample *sample) {
  for (size_t offset = 0; offset < sizeof *sample; offset += CACHE_LINE)
    __builtin_prefetch((const char *)sample + offset);
}

/* Returns whether more are to come. */
static bool write_down(const LiftScribe *scribe, Page *page) {
  const LiftSignals *signals = scribe->signals;
  double row[sizeof(LiftSample) / sizeof(double)];
  for (int i = 0; i < page->count; i++) {
    send_for(&page->samples[MIN(i + 2, page->count - 1)]);
    lift_sample_finish(&page->samples[i], signals->parts);
    lift_signals_pick(signals, &page->samples[i], row);
    lift_history_append(scribe->history, row, 1);
  }
  bool was_full = page->count == PAGE_LENGTH;
  g_async_queue_push(scribe->spare, page);
  return was_full;
}

static void *work(void *data) {
  const LiftScribe *scribe = data;
  while (write_down(scribe, g_async_queue_pop(scribe->filled)))
    continue;
  return NULL;
}

static void hand_over(LiftScribe *scribe) {
  if (!scribe->thread && scribe->page->count == PAGE_LENGTH)
    scribe->thread = g_thread_try_new("scribe", work, scribe, NULL);
  if (scribe->thread)
    g_async_queue_push(scribe->filled, scribe->page);
  else
    write_down(scribe, scribe->page);
}

void lift_scribe_note(LiftScribe *scribe, const LiftState *state) {
  Page *page = scribe->page;
  lift_sample_begin(&page->samples[page->count++], state, scribe->signals->parts);
  if (page->count < PAGE_LENGTH)
    return;
  hand_over(scribe);
  scribe->page = get_blank_page(scribe);
}

void lift_scribe_free(LiftScribe *scribe) {
  hand_over(scribe);
  if (scribe->thread)
    g_thread_join(scribe->thread);
  g_async_queue_unref(scribe->filled);
  g_async_queue_unref(scribe->spare);
  g_free(scribe);
}
