#include "api/ledger.h"

#include <string.h>

enum {
  USUAL_ROOM = 4096
};

/* Each record follows its size, in words. */
typedef guint64 Word;

struct LiftLedgerPage {
  gatomicrefcount references;
  LiftLedgerPage *earlier;
  char *records;
  size_t size;
};

static void make_room(LiftLedger *ledger, size_t size) {
  ledger->room = MAX(size, USUAL_ROOM);
  ledger->latest = g_realloc(ledger->latest, ledger->room);
}

static void turn_page(LiftLedger *ledger) {
  LiftLedgerPage *page = g_new(LiftLedgerPage, 1);
  *page = (LiftLedgerPage){0, ledger->earlier, ledger->latest, ledger->latest_size};
  g_atomic_ref_count_init(&page->references);
  *ledger = (LiftLedger){page, .count = ledger->count};
}

void *lift_ledger_add(LiftLedger *ledger, size_t size) {
  Word words = (size + sizeof(Word) - 1) / sizeof(Word);
  size = (1 + words) * sizeof(Word);
  if (ledger->latest_size + size > ledger->room) {
    if (ledger->latest_size > 0)
      turn_page(ledger);
    make_room(ledger, size);
  }
  Word *start = (Word *)(ledger->latest + ledger->latest_size);
  ledger->latest_size += size;
  ledger->count++;
  *start = words;
  return start + 1;
}

static void release(LiftLedgerPage *page) {
  while (page && g_atomic_ref_count_dec(&page->references)) {
    g_autofree LiftLedgerPage *gone = page;
    g_free(gone->records);
    page = gone->earlier;
  }
}

void lift_ledger_copy(LiftLedger *ledger, const LiftLedger *from) {
  if (from->earlier)
    g_atomic_ref_count_inc(&from->earlier->references);
  release(ledger->earlier);
  ledger->earlier = from->earlier;
  if (from->latest_size > ledger->room)
    make_room(ledger, from->latest_size);
  if (from->latest_size > 0)
    memcpy(ledger->latest, from->latest, from->latest_size);
  ledger->latest_size = from->latest_size;
  ledger->count = from->count;
}

void lift_ledger_clear(LiftLedger *ledger) {
  release(ledger->earlier);
  g_free(ledger->latest);
  *ledger = (LiftLedger){0};
}

static void list_page(GPtrArray *list, const LiftLedgerPage *page) {
  for (size_t offset = 0; offset < page->size;) {
    Word *start = (Word *)(page->records + offset);
    g_ptr_array_add(list, start + 1);
    offset += (1 + *start) * sizeof(Word);
  }
}

GPtrArray *lift_ledger_list(const LiftLedger *ledger) {
  LiftLedgerPage latest = {0, ledger->earlier, ledger->latest, ledger->latest_size};
  g_autoptr(GSList) pages = NULL;
  for (LiftLedgerPage *page = &latest; page; page = page->earlier)
    pages = g_slist_prepend(pages, page);
  GPtrArray *list = g_ptr_array_sized_new(ledger->count);
  for (const GSList *link = pages; link; link = link->next)
    list_page(list, link->data);
  return list;
}
