#include "base/crew.h"

#include <fenv.h>
#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <unistd.h>

typedef void (*RunFunc)(int count, int threads, LiftWorkFunc work, void *data);

static void tally(int index, void *data) {
  ((atomic_int *)data)[index]++;
}

static void test_each_piece_is_done_once(void) {
  enum {
    MOST = 40
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 600; i++) {
    RunFunc run = i % 6 ? lift_crew_run_regularly : lift_crew_run;
    atomic_int tallies[MOST] = {0};
    int count = g_rand_int_range(random, 0, MOST);
    run(count, g_rand_int_range(random, 0, 7), tally, tallies);
    for (int piece = 0; piece < MOST; piece++)
      g_assert_cmpint(tallies[piece], ==, piece < count);
  }
}

enum {
  GUESTS = 3
};

/* It ends only if each piece has a thread of its own. */
typedef struct {
  atomic_int arrived;
  pid_t threads[GUESTS];
  bool hears_signals[GUESTS];
  int roundings[GUESTS];
} Meeting;

static void attend(int index, void *data) {
  Meeting *meeting = data;
  sigset_t blocked;
  pthread_sigmask(SIG_BLOCK, NULL, &blocked);
  meeting->hears_signals[index] = !sigismember(&blocked, SIGINT);
  meeting->roundings[index] = fegetround();
  meeting->threads[index] = gettid();
  for (meeting->arrived++; meeting->arrived < GUESTS;)
    g_thread_yield();
}

static void *meet(void *meeting) {
  lift_crew_run_regularly(GUESTS, GUESTS, attend, meeting);
  return NULL;
}

static void wait_until_gone(pid_t thread) {
  while (tgkill(getpid(), thread, 0) == 0)
    g_thread_yield();
}

static void test_a_thread_gets_the_same_pieces_again(void) {
  Meeting first = {0};
  meet(&first);
  g_assert_cmpint(first.threads[0], ==, gettid());
  for (int i = 0; i < 20; i++) {
    Meeting later = {0};
    atomic_int tallies[2] = {0};
    lift_crew_run_regularly(2, 2, tally, tallies); /* which sends a spare helper to sleep */
    meet(&later);
    g_assert_cmpmem(later.threads, sizeof later.threads, first.threads, sizeof first.threads);
  }
}

static void test_signals_are_left_to_the_leader(void) {
  Meeting meeting = {0};
  meet(&meeting);
  for (int i = 0; i < GUESTS; i++)
    g_assert_cmpint(meeting.hears_signals[i], ==, i == 0);
}

static void test_helpers_round_as_the_leader_does(void) {
  const int roundings[] = {FE_TONEAREST, FE_UPWARD, FE_TONEAREST};
  for (size_t turn = 0; turn < G_N_ELEMENTS(roundings); turn++) {
    Meeting meeting = {0};
    fesetround(roundings[turn]);
    meet(&meeting);
    for (int i = 0; i < GUESTS; i++)
      g_assert_cmpint(meeting.roundings[i], ==, roundings[turn]);
  }
}

static void test_helpers_end_with_their_leader(void) {
  Meeting regular = {0};
  g_thread_join(g_thread_new("leader", meet, &regular));
  Meeting single = {0};
  lift_crew_run(GUESTS, GUESTS, attend, &single);
  for (int i = 0; i < GUESTS; i++) {
    g_assert_cmpint(regular.threads[i], !=, gettid());
    wait_until_gone(regular.threads[i]);
    if (single.threads[i] != gettid())
      wait_until_gone(single.threads[i]);
  }
}

static void test_the_child_of_a_fork_gets_helpers(void) {
#ifdef __SANITIZE_THREAD__
  g_test_skip("the thread sanitizer starts no thread after a fork");
  return;
#endif
  meet(&(Meeting){0});
  pid_t child = fork();
  meet(&(Meeting){0});
  if (child == 0)
    _exit(0);
  int status = -1;
  g_assert_cmpint(waitpid(child, &status, 0), ==, child);
  g_assert_cmpint(status, ==, 0);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/crew/each-piece-is-done-once", test_each_piece_is_done_once);
  g_test_add_func("/crew/a-thread-gets-the-same-pieces-again",
                  test_a_thread_gets_the_same_pieces_again);
  g_test_add_func("/crew/signals-are-left-to-the-leader", test_signals_are_left_to_the_leader);
  g_test_add_func("/crew/helpers-round-as-the-leader-does", test_helpers_round_as_the_leader_does);
  g_test_add_func("/crew/helpers-end-with-their-leader", test_helpers_end_with_their_leader);
  g_test_add_func("/crew/the-child-of-a-fork-gets-helpers", test_the_child_of_a_fork_gets_helpers);
  return g_test_run();
}
