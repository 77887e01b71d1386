/* A microphone's samples on their way to their places, under drift, delays and losses. */
#include "support/asserts.h"
#include "video/dub.h"
#include "video/settings.h"
#include "video/sound-clock.h"

#include <math.h>

enum {
  BLOCK = LIFT_SOUND_RATE / 50,
  SEED = 7,
};

/* Each sample's value is the time in s at which it was heard, so a track shows its own error. */
typedef struct {
  GRand *random;
  LiftSoundClock clock;
  LiftDub dub;
  double rate; /* of the microphone, by the machine's clock */
  double time, last_arrival;
} Studio;

static void hear_block(Studio *studio, double delay) {
  float samples[BLOCK];
  for (int i = 0; i < BLOCK; i++)
    samples[i] = (float)(studio->time + i / studio->rate);
  studio->time += BLOCK / studio->rate;
  studio->last_arrival = fmax(studio->last_arrival, studio->time + delay);
  gint64 stamp = lift_sound_clock_stamp(&studio->clock, BLOCK, llround(studio->last_arrival * 1e6));
  lift_dub_add(&studio->dub, samples, BLOCK, stamp * LIFT_SOUND_RATE / G_USEC_PER_SEC);
}

/* Mostly a few milliseconds late, and now and then a third of a second. Returns the largest error.
 */
static double listen_for(Studio *studio, double seconds) {
  double largest = 0;
  for (double end = studio->time + seconds; studio->time < end;) {
    bool stalls = studio->time > 1 && g_rand_int_range(studio->random, 0, 200) == 0;
    hear_block(studio, g_rand_double(studio->random) * (stalls ? 0.33 : 0.01));
    while (studio->dub.samples->len >= BLOCK) {
      float samples[BLOCK];
      double place = (double)(studio->dub.start + BLOCK - 1) / LIFT_SOUND_RATE;
      lift_dub_take(&studio->dub, samples, BLOCK);
      largest = fmax(largest, fabs(samples[BLOCK - 1] - place));
    }
  }
  return largest;
}

static void test_drift_and_losses(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 6; i++) {
    /* Left alone, the worst would be 150 ms off by the end. */
    Studio studio = {random, .rate = LIFT_SOUND_RATE * (1 + (i - 2.5) * 2e-4)};
    lift_dub_init(&studio.dub);
    g_assert_cmpfloat(listen_for(&studio, 300), <, 0.012);
    studio.time += g_rand_double_range(random, 0.05, 5);
    listen_for(&studio, 1.5);
    g_assert_cmpfloat(listen_for(&studio, 10), <, 0.012);
    lift_dub_clear(&studio.dub);
  }
}

static void test_stretching_makes_no_click(void) {
  LiftDub dub;
  lift_dub_init(&dub);
  for (gint64 block = 0; block < 200; block++) {
    float samples[BLOCK];
    for (int i = 0; i < BLOCK; i++)
      samples[i] = (float)sin((double)(block * BLOCK + i) / 20);
    lift_dub_add(&dub, samples, BLOCK, block * (BLOCK + 1));
  }
  lift_assert_near(dub.samples->len, 200 * (BLOCK + 1), 100);
  for (guint i = 1; i < dub.samples->len; i++)
    lift_assert_near(g_array_index(dub.samples, float, i), g_array_index(dub.samples, float, i - 1),
                     1.01 / 20);
  lift_dub_clear(&dub);
}

static void test_a_stalled_encoder_holds_a_minute(void) {
  static const float samples[BLOCK];
  LiftDub dub;
  lift_dub_init(&dub);
  for (gint64 block = 0; block < 50L * 600; block++)
    lift_dub_add(&dub, samples, BLOCK, block * BLOCK);
  g_assert_cmpuint(dub.samples->len, ==, 60L * LIFT_SOUND_RATE);
  lift_dub_clear(&dub);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/sound/drift-and-losses", test_drift_and_losses);
  g_test_add_func("/sound/stretching-makes-no-click", test_stretching_makes_no_click);
  g_test_add_func("/sound/a-stalled-encoder-holds-a-minute", test_a_stalled_encoder_holds_a_minute);
  return g_test_run();
}
