#include "video/microphone.h"

#include "base/error.h"
#include "video/settings.h"
#include "video/sound-clock.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <pulse/pulseaudio.h>

enum {
  BLOCK_SAMPLES = LIFT_SOUND_RATE / 50,
  MOST_SAMPLES = 30 * LIFT_SOUND_RATE,
  METER_DECIBELS = 60,
};

static const gint64 longest_wait = 2 * G_TIME_SPAN_SECOND;
static const double meter_fall_time = 0.15; /* s */

typedef struct {
  gint64 time;
  int count;
  float samples[];
} Block;

/* All but the loop itself is under the loop's lock. */
struct LiftMicrophone {
  pa_threaded_mainloop *loop;
  pa_context *context;
  pa_stream *stream;
  gint64 deadline; /* for the server's answers */

  LiftSoundClock clock;
  pa_usec_t latency; /* of the device: the least that the server has reported */
  GQueue blocks;
  int sample_count;
  double peak;
};

/* A lock is held to the end of its block. */

typedef pa_threaded_mainloop Lock;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lock, pa_threaded_mainloop_unlock)

static Lock *take_lock(LiftMicrophone *self) {
  pa_threaded_mainloop_lock(self->loop);
  return self->loop;
}

/* The server. */

/* Lets the loop run for a moment. False if it has had long enough. */
static bool wait_for_server(LiftMicrophone *self) {
  pa_threaded_mainloop_unlock(self->loop);
  g_usleep(G_TIME_SPAN_MILLISECOND);
  pa_threaded_mainloop_lock(self->loop);
  return g_get_monotonic_time() < self->deadline;
}

static bool reach_server(LiftMicrophone *self) {
  if (pa_context_connect(self->context, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL) < 0)
    return false;
  while (pa_context_get_state(self->context) < PA_CONTEXT_READY)
    if (!wait_for_server(self))
      return false;
  return pa_context_get_state(self->context) == PA_CONTEXT_READY;
}

static LiftMicrophone *start_loop(void) {
  LiftMicrophone *self = g_new0(LiftMicrophone, 1);
  self->loop = pa_threaded_mainloop_new();
  self->context = pa_context_new(pa_threaded_mainloop_get_api(self->loop), "Liftscope");
  self->deadline = g_get_monotonic_time() + longest_wait;
  self->latency = PA_USEC_INVALID;
  pa_threaded_mainloop_start(self->loop);
  return self;
}

void lift_microphone_free(LiftMicrophone *self) {
  pa_threaded_mainloop_stop(self->loop);
  pa_context_disconnect(self->context);
  g_clear_pointer(&self->stream, pa_stream_unref);
  pa_context_unref(self->context);
  pa_threaded_mainloop_free(self->loop);
  g_queue_clear_full(&self->blocks, g_free);
  g_free(self);
}

/* Listing. */

static void free_source(void *data) {
  LiftSoundSource *source = data;
  g_free(source->name);
  g_free(source->label);
  g_free(source);
}

/* Those that repeat what a loudspeaker plays come last. */
static void add_source(pa_context *context G_GNUC_UNUSED, const pa_source_info *info, int is_over,
                       void *sources) {
  if (is_over)
    return;
  LiftSoundSource *source = g_new(LiftSoundSource, 1);
  source->name = g_utf8_make_valid(info->name, -1);
  source->label = g_utf8_make_valid(info->description ? info->description : info->name, -1);
  g_ptr_array_insert(sources, info->monitor_of_sink == PA_INVALID_INDEX ? 0 : -1, source);
}

GPtrArray *lift_microphone_list(void) {
  GPtrArray *sources = g_ptr_array_new_with_free_func(free_source);
  g_autoptr(LiftMicrophone) self = start_loop();
  g_autoptr(Lock) lock = take_lock(self);
  pa_operation *listing = reach_server(self)
                              ? pa_context_get_source_info_list(self->context, add_source, sources)
                              : NULL;
  if (!listing)
    return sources;
  while (pa_operation_get_state(listing) == PA_OPERATION_RUNNING)
    if (!wait_for_server(self))
      pa_operation_cancel(listing);
  pa_operation_unref(listing);
  return sources;
}

/* Listening, on the loop's thread. */

static void keep_block(LiftMicrophone *self, const float *samples, int count) {
  const pa_timing_info *timing = pa_stream_get_timing_info(self->stream);
  if (timing)
    self->latency = MIN(self->latency, timing->source_usec);
  Block *block = g_malloc0(sizeof(Block) + count * sizeof(float));
  block->count = count;
  block->time = lift_sound_clock_stamp(&self->clock, count, g_get_monotonic_time()) -
                (self->latency == PA_USEC_INVALID ? 0 : (gint64)self->latency);

  self->peak *= exp(-count / (LIFT_SOUND_RATE * meter_fall_time));
  for (int i = 0; samples && i < count; i++) { /* without samples, it is a hole */
    block->samples[i] = isfinite(samples[i]) ? CLAMP(samples[i], -1, 1) : 0;
    self->peak = fmax(self->peak, fabsf(block->samples[i]));
  }

  g_queue_push_tail(&self->blocks, block);
  for (self->sample_count += count; self->sample_count > MOST_SAMPLES;) {
    g_autofree Block *oldest = g_queue_pop_head(&self->blocks);
    self->sample_count -= oldest->count;
  }
}

static void on_readable(pa_stream *stream, size_t size, void *self) {
  const void *samples = NULL;
  while (pa_stream_peek(stream, &samples, &size) == 0 && size > 0) {
    keep_block(self, samples, (int)(size / sizeof(float)));
    pa_stream_drop(stream);
  }
}

static void on_moved(pa_stream *stream G_GNUC_UNUSED, void *self) {
  ((LiftMicrophone *)self)->latency = PA_USEC_INVALID;
}

static bool open_stream(LiftMicrophone *self, const char *name) {
  const pa_sample_spec samples = {PA_SAMPLE_FLOAT32NE, LIFT_SOUND_RATE, 1};
  const pa_buffer_attr buffer = {.maxlength = G_MAXUINT32,
                                 .fragsize = BLOCK_SAMPLES * sizeof(float)};
  self->stream = pa_stream_new(self->context, _("Narration"), &samples, NULL);
  if (!self->stream)
    return false;
  pa_stream_set_read_callback(self->stream, on_readable, self);
  pa_stream_set_moved_callback(self->stream, on_moved, self);
  if (pa_stream_connect_record(self->stream, name, &buffer,
                               PA_STREAM_ADJUST_LATENCY | PA_STREAM_AUTO_TIMING_UPDATE) < 0)
    return false;
  while (pa_stream_get_state(self->stream) == PA_STREAM_CREATING)
    if (!wait_for_server(self))
      return false;
  return pa_stream_get_state(self->stream) == PA_STREAM_READY;
}

static gboolean start_listening(LiftMicrophone *self, const char *name, GError **error) {
  g_autoptr(Lock) lock = take_lock(self);
  if (!reach_server(self))
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("No sound server answers. For sound, start PipeWire or PulseAudio."));
  if (open_stream(self, name))
    return TRUE;
  if (!name)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("There is no microphone. For sound, plug one in."));
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("The microphone “%s” is not there. Plug it in, or choose another."), name);
}

LiftMicrophone *lift_microphone_new(const char *name, GError **error) {
  g_autoptr(LiftMicrophone) self = start_loop();
  return start_listening(self, name, error) ? g_steal_pointer(&self) : NULL;
}

static GList *take_blocks(LiftMicrophone *self) {
  g_autoptr(Lock) lock = take_lock(self);
  GList *blocks = self->blocks.head;
  g_queue_init(&self->blocks);
  self->sample_count = 0;
  return blocks;
}

void lift_microphone_read(LiftMicrophone *self, LiftSoundFunc take, void *data) {
  GList *blocks = take_blocks(self);
  for (const GList *item = blocks; item; item = item->next) {
    const Block *block = item->data;
    take(block->samples, block->count, block->time, data);
  }
  g_list_free_full(blocks, g_free);
}

double lift_microphone_get_level(LiftMicrophone *self) {
  g_autoptr(Lock) lock = take_lock(self);
  return fmax(0, 1 + 20 * log10(fmax(self->peak, 1e-9)) / METER_DECIBELS);
}

char *lift_microphone_dup_source(LiftMicrophone *self) {
  g_autoptr(Lock) lock = take_lock(self);
  return g_strdup(pa_stream_get_device_name(self->stream));
}
