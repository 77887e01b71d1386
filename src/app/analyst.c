#include "app/analyst.h"

#include "app/task.h"

typedef struct {
  LiftState subject, ghost;
  LiftInquiry inquiry;
  LiftFrame frame;
  gboolean has_ghost;
} Question;

/* All of a flight that its subject depends on, which is far cheaper to make than the subject. */
typedef struct {
  const LiftScenario *start;
  int run_number;
  LiftSystem system;
  LiftBelief belief;
  bool failed[LIFT_MAX_ROTORS];
} Circumstances;

/* Plain, so that two can be compared by their bytes. */
typedef struct {
  Circumstances own, ghost;
  LiftInquiry inquiry;
  LiftFrame frame;
} Occasion;

typedef struct {
  GBytes *question;
  LiftAnswer answer;
} Job;

struct _LiftAnalyst {
  GObject parent_instance;
  LiftSession *session;
  Occasion occasion;
  GBytes *newest; /* a Question */
  bool is_busy;
  LiftAnswer answer;
};

G_DEFINE_FINAL_TYPE(LiftAnalyst, lift_analyst, G_TYPE_OBJECT)

static guint answered_signal;

static void clear_answer(LiftAnswer *answer) {
  g_clear_pointer(&answer->findings, lift_findings_free);
  g_clear_pointer(&answer->ghost, lift_findings_free);
  g_clear_error(&answer->reason);
}

static void work(void *data, GError **error G_GNUC_UNUSED) {
  Job *job = data;
  const Question *question = g_bytes_get_data(job->question, NULL);
  LiftAnswer *answer = &job->answer;
  answer->findings =
      lift_findings_new(&question->subject, question->frame, &question->inquiry, &answer->reason);
  if (!answer->findings || !question->has_ghost)
    return;
  LiftInquiry same = question->inquiry;
  same.loop = (LiftChoice)answer->findings->loop;
  answer->ghost = lift_findings_new(&question->ghost, question->frame, &same, NULL);
}

static void start(LiftAnalyst *self);

/* An answer that has been overtaken still shows, or nothing would move during a fast drag. */
static void finish(void *owner, void *data, const GError *error G_GNUC_UNUSED) {
  LiftAnalyst *self = owner;
  g_autofree Job *job = data;
  g_autoptr(GBytes) question = job->question;
  clear_answer(self ? &self->answer : &job->answer);
  if (!self)
    return;
  self->answer = job->answer;
  self->is_busy = false;
  if (question != self->newest)
    start(self);
  g_signal_emit(self, answered_signal, 0);
}

static Job *new_job(LiftAnalyst *self) {
  return g_memdup2(&(Job){.question = g_bytes_ref(self->newest)}, sizeof(Job));
}

static void start(LiftAnalyst *self) {
  self->is_busy = true;
  lift_task_start(self, work, finish, new_job(self));
}

LiftState *lift_analyst_dup_subject(LiftAnalyst *self) {
  return lift_trim_dup_subject(lift_session_get_run(self->session)->start,
                               lift_session_get_state(self->session));
}

static void note(Circumstances *circumstances, const LiftRun *run, const LiftState *state) {
  circumstances->start = run->start;
  circumstances->run_number = run->number;
  circumstances->system = state->system;
  circumstances->belief = state->pilot.belief;
  memcpy(circumstances->failed, state->rotors.failed, sizeof circumstances->failed);
}

static bool are_alike(const Circumstances *a, const Circumstances *b) {
  return lift_section_equal(&lift_system_section, &a->system, &b->system) &&
         lift_section_equal(&lift_airframe_section, &a->belief.airframe, &b->belief.airframe) &&
         memcmp(a->failed, b->failed, sizeof a->failed) == 0;
}

/* A ghost of the same vehicle would only blur the picture, and a locus has no room for one. */
static GBytes *make_question(LiftAnalyst *self, const LiftRun *ghost, const LiftState *of_ghost) {
  const Occasion *occasion = &self->occasion;
  g_autofree LiftState *subject = lift_analyst_dup_subject(self);
  Question *question = g_new0(Question, 1);
  question->subject = *subject;
  question->inquiry = occasion->inquiry;
  question->frame = occasion->frame;
  question->has_ghost = ghost && occasion->inquiry.plot != LIFT_PLOT_LOCUS &&
                        !are_alike(&occasion->own, &occasion->ghost);
  if (question->has_ghost) {
    g_autofree LiftState *other = lift_trim_dup_subject(ghost->start, of_ghost);
    question->ghost = *other;
  }
  return g_bytes_new_take(question, sizeof *question);
}

static bool has_same_bytes(const void *a, const void *b, size_t size) {
  return memcmp(a, b, size) == 0;
}

/* As it was at the moment that is shown, since its script may have changed it later. */
static const LiftState *recall(LiftAnalyst *self, LiftRun *ghost) {
  gint64 tick =
      lift_tick_at(lift_state_get_time(lift_session_get_state(self->session)), ghost->end.step);
  return ghost->log || tick >= ghost->end.tick ? &ghost->end : &lift_run_recall(ghost, tick)->state;
}

void lift_analyst_ask(LiftAnalyst *self, const LiftInquiry *inquiry) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  LiftRun *ghost = runs->len > 1 ? runs->pdata[1] : NULL;
  const LiftState *of_ghost = ghost ? recall(self, ghost) : NULL;
  g_autofree Occasion *occasion = g_new0(Occasion, 1);
  note(&occasion->own, runs->pdata[0], lift_session_get_state(self->session));
  if (ghost)
    note(&occasion->ghost, ghost, of_ghost);
  occasion->inquiry = *inquiry;
  occasion->frame = lift_session_get_frame(self->session);
  if (has_same_bytes(occasion, &self->occasion, sizeof *occasion))
    return;
  memcpy(&self->occasion, occasion, sizeof *occasion);
  g_bytes_unref(self->newest);
  self->newest = make_question(self, ghost, of_ghost);
  if (lift_session_is_filmed(self->session)) {
    Job *job = new_job(self);
    work(job, NULL);
    finish(self, job, NULL);
  } else if (!self->is_busy) {
    start(self);
  }
}

const LiftAnswer *lift_analyst_get_answer(LiftAnalyst *self) {
  return &self->answer;
}

static void finalize(GObject *object) {
  g_bytes_unref(LIFT_ANALYST(object)->newest);
  clear_answer(&LIFT_ANALYST(object)->answer);
  G_OBJECT_CLASS(lift_analyst_parent_class)->finalize(object);
}

static void lift_analyst_class_init(LiftAnalystClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  answered_signal = g_signal_new("answered", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void lift_analyst_init(LiftAnalyst *self G_GNUC_UNUSED) {}

LiftAnalyst *lift_analyst_new(LiftSession *session) {
  LiftAnalyst *self = g_object_new(LIFT_TYPE_ANALYST, NULL);
  self->session = session;
  return self;
}
