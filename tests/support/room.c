#include "support/room.h"

#include <gio/gio.h>
#include <math.h>
#include <pulse/simple.h>
#include <signal.h>
#include <sys/prctl.h>

enum {
  RATE = 48000,
  BLOCK_SAMPLES = RATE / 200,
  BEEP_BLOCKS = 10,
};

struct LiftRoom {
  GSubprocess *server;
  pa_simple *player;
  GThread *thread;
  int wants_beep, is_over; /* atomic */
  GAsyncQueue *times;
};

/* It plays all the time, so that the server can tell how long a sample takes to be heard. */
static gpointer play(gpointer data) {
  LiftRoom *room = data;
  for (int left = 0; !g_atomic_int_get(&room->is_over); left = MAX(left - 1, 0)) {
    if (g_atomic_int_compare_and_exchange(&room->wants_beep, TRUE, FALSE)) {
      gint64 time = (gint64)pa_simple_get_latency(room->player, NULL) + g_get_monotonic_time();
      g_async_queue_push(room->times, g_memdup2(&time, sizeof time));
      left = BEEP_BLOCKS;
    }
    float block[BLOCK_SAMPLES];
    for (int i = 0; i < BLOCK_SAMPLES; i++)
      block[i] = left > 0 ? 0.5F * sinf(2 * (float)G_PI * 1000 * (float)i / RATE) : 0;
    g_assert_cmpint(pa_simple_write(room->player, block, sizeof block, NULL), ==, 0);
  }
  return NULL;
}

static void end_with_parent(gpointer data G_GNUC_UNUSED) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static GSubprocess *start_server(const char *folder) {
  g_autofree char *listener = g_strdup_printf(
      "module-native-protocol-unix socket=%s/socket auth-anonymous=1 auth-cookie-enabled=0",
      folder);
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
  const char *const homes[] = {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"};
  for (gsize i = 0; i < G_N_ELEMENTS(homes); i++)
    g_subprocess_launcher_setenv(launcher, homes[i], folder, TRUE);
  g_autoptr(GError) error = NULL;
  GSubprocess *server =
      g_subprocess_launcher_spawn(launcher, &error, "pulseaudio", "-n", "--daemonize=no",
                                  "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no", "-L",
                                  "module-null-sink rate=48000 norewinds=1", "-L", listener, NULL);
  g_assert_no_error(error);
  return server;
}

LiftRoom *lift_room_new(void) {
  g_autofree char *folder = g_get_current_dir();
  g_autofree char *address = g_strdup_printf("unix:%s/socket", folder);
  g_setenv("PULSE_SERVER", address, TRUE);
  LiftRoom *room = g_new0(LiftRoom, 1);
  room->server = start_server(folder);
  room->times = g_async_queue_new();

  const pa_sample_spec samples = {PA_SAMPLE_FLOAT32NE, RATE, 1};
  const pa_buffer_attr buffer = {G_MAXUINT32, 6 * sizeof(float[BLOCK_SAMPLES]), G_MAXUINT32,
                                 G_MAXUINT32, G_MAXUINT32};
  while (!(room->player = pa_simple_new(address, "test", PA_STREAM_PLAYBACK, NULL, "tone", &samples,
                                        NULL, &buffer, NULL))) {
    g_assert_nonnull(g_subprocess_get_identifier(room->server));
    g_usleep(10 * G_TIME_SPAN_MILLISECOND);
  }
  room->thread = g_thread_new("player", play, room);
  return room;
}

gint64 lift_room_beep(LiftRoom *room) {
  g_atomic_int_set(&room->wants_beep, TRUE);
  g_autofree gint64 *time = g_async_queue_pop(room->times);
  g_usleep(MAX(*time - g_get_monotonic_time(), 0));
  return *time;
}

void lift_room_free(LiftRoom *room) {
  g_atomic_int_set(&room->is_over, TRUE);
  g_thread_join(room->thread);
  pa_simple_free(room->player);
  g_subprocess_force_exit(room->server);
  g_subprocess_wait(room->server, NULL, NULL);
  g_object_unref(room->server);
  g_async_queue_unref(room->times);
  g_free(room);
}
