#include "base/crew.h"

#include <fenv.h>
#include <glib.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

/* For how many microseconds a regular crew waits awake. That outlasts NumPy between two steps. */
static const gint64 patience = 2000;

/* Neighbouring pieces. */
typedef struct {
  atomic_int next;
  int end;
  char apart[64]; /* from the next one's cache line */
} Share;

typedef struct {
  int threads;
  Share *shares;
  int share_count;
  LiftWorkFunc work;
  void *data;
} Task;

/* A thread that leads, and its helpers. */
typedef struct {
  bool is_regular; /* or else its helpers leave after one task, and need no waking for that */

  /* These change under the lock. One that waits awake looks at them without it. */
  pthread_mutex_t lock;
  pthread_cond_t finished;
  atomic_uint calls;
  atomic_int busy;   /* helpers */
  const Task *task;  /* NULL once it is done */
  fenv_t arithmetic; /* the leader's rounding, which results depend on */
  bool is_dismissed;

  /* The leader's own. */
  GPtrArray *helpers;
  pid_t process;
} Crew;

typedef struct {
  Crew *crew;
  pthread_t thread;
  pthread_cond_t called;
  int number;     /* the leader's is 0 */
  unsigned heard; /* of the calls */
  bool is_spare;  /* in the last task that it saw, and so it goes to sleep at once */
} Member;

/* GLib would count cores that a cluster's scheduler has given to others. */
int lift_crew_count(int wanted) {
  cpu_set_t cores;
  if (wanted > 0)
    return wanted;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                         : (int)g_get_num_processors();
}

static void work_on(const Task *task, int number) {
  for (int i = 0; i < task->share_count; i++) {
    Share *share = &task->shares[(number + i) % task->share_count];
    for (int index; (index = share->next++) < share->end;)
      task->work(index, task->data);
  }
}

static bool is_called(const Member *helper) {
  return helper->crew->calls != helper->heard;
}

static bool have_all_finished(const Member *leader) {
  return leader->crew->busy == 0;
}

/* While it waits awake, it gives way to any thread that has work. */
static void lock_when(const Member *member, bool (*holds)(const Member *), pthread_cond_t *news) {
  Crew *crew = member->crew;
  gint64 bedtime = g_get_monotonic_time() + (crew->is_regular && !member->is_spare ? patience : 0);
  while (!holds(member) || pthread_mutex_trylock(&crew->lock) != 0) {
    if (g_get_monotonic_time() >= bedtime) {
      pthread_mutex_lock(&crew->lock);
      break;
    }
    sched_yield();
  }
  while (!holds(member))
    pthread_cond_wait(news, &crew->lock);
}

static void *help(void *data) {
  Member *helper = data;
  Crew *crew = helper->crew;
  for (bool is_dismissed = false; !is_dismissed;) {
    lock_when(helper, is_called, &helper->called);
    helper->heard = crew->calls;
    is_dismissed = crew->is_dismissed;
    const Task *task = crew->task;
    if (task)
      helper->is_spare = helper->number >= task->threads;
    if (task && !helper->is_spare) {
      crew->busy++;
      pthread_mutex_unlock(&crew->lock);
      fesetenv(&crew->arithmetic);
      work_on(task, helper->number);
      pthread_mutex_lock(&crew->lock);
      if (--crew->busy == 0)
        pthread_cond_signal(&crew->finished);
    }
    pthread_mutex_unlock(&crew->lock);
  }
  return NULL;
}

/* Signals that are sent to the process are left to the program's own threads. */
static bool hire(Crew *crew) {
  sigset_t sent;
  sigset_t before;
  sigfillset(&sent);
  sigdelset(&sent, SIGSEGV);
  sigdelset(&sent, SIGBUS);
  sigdelset(&sent, SIGFPE);
  sigdelset(&sent, SIGILL);
  g_autofree Member *helper = g_new(Member, 1);
  *helper = (Member){crew, .called = PTHREAD_COND_INITIALIZER,
                     .number = (int)crew->helpers->len + 1, .heard = crew->calls - 1};
  pthread_sigmask(SIG_BLOCK, &sent, &before);
  bool has_started = pthread_create(&helper->thread, NULL, help, helper) == 0;
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  if (has_started)
    g_ptr_array_add(crew->helpers, g_steal_pointer(&helper));
  return has_started;
}

/* Wakes those that it needs. NULL sends all home. */
static void call(Crew *crew, const Task *task) {
  pthread_mutex_lock(&crew->lock);
  crew->task = task;
  crew->is_dismissed = !task || !crew->is_regular;
  fegetenv(&crew->arithmetic);
  crew->calls++;
  pthread_mutex_unlock(&crew->lock);
  for (int i = 0; i < (int)crew->helpers->len && (!task || i + 1 < task->threads); i++)
    pthread_cond_signal(&((Member *)crew->helpers->pdata[i])->called);
}

/* It does not wait for a helper that has yet to turn up. */
static void lead(Crew *crew, const Task *task) {
  call(crew, task);
  while ((int)crew->helpers->len + 1 < task->threads && hire(crew))
    continue;
  work_on(task, 0);
  lock_when(&(Member){.crew = crew}, have_all_finished, &crew->finished);
  crew->task = NULL;
  pthread_mutex_unlock(&crew->lock);
}

static Crew *crew_new(bool is_regular) {
  Crew *crew = g_new0(Crew, 1);
  crew->is_regular = is_regular;
  pthread_mutex_init(&crew->lock, NULL);
  pthread_cond_init(&crew->finished, NULL);
  crew->helpers = g_ptr_array_new_with_free_func(g_free);
  crew->process = getpid();
  return crew;
}

/* A fork leaves the helpers behind, and the lock as they happened to have it. */
static void crew_free(void *data) {
  Crew *crew = data;
  if (crew->process == getpid()) {
    call(crew, NULL);
    for (guint i = 0; i < crew->helpers->len; i++) {
      Member *helper = crew->helpers->pdata[i];
      pthread_join(helper->thread, NULL);
      pthread_cond_destroy(&helper->called);
    }
    pthread_cond_destroy(&crew->finished);
    pthread_mutex_destroy(&crew->lock);
  }
  g_ptr_array_unref(crew->helpers);
  g_free(crew);
}

void lift_crew_run(int count, int threads, LiftWorkFunc work, void *data) {
  Crew *crew = crew_new(false);
  lead(crew, &(Task){MIN(threads, count), &(Share){.end = count}, 1, work, data});
  crew_free(crew);
}

void lift_crew_run_regularly(int count, int threads, LiftWorkFunc work, void *data) {
  static GPrivate own = G_PRIVATE_INIT(crew_free);
  threads = MIN(threads, count);
  if (threads < 2) {
    work_on(&(Task){1, &(Share){.end = count}, 1, work, data}, 0);
    return;
  }
  g_autofree Share *shares = g_new(Share, threads);
  for (gint64 i = 0; i < threads; i++)
    shares[i] = (Share){(int)(count * i / threads), .end = (int)(count * (i + 1) / threads)};
  Crew *crew = g_private_get(&own);
  if (!crew || crew->process != getpid())
    g_private_replace(&own, crew = crew_new(true));
  g_assert(!crew->task); /* a piece of work must not come here again */
  lead(crew, &(Task){threads, shares, threads, work, data});
}
