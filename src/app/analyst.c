#include "app/analyst.h"

#include "app/task.h"

/* Plain, so that two can be compared by their bytes. */
typedef struct {
  LiftState subject, ghost;
  LiftInquiry inquiry;
  LiftFrame frame;
  gboolean has_ghost;
} Question;

typedef struct {
  GBytes *question;
  LiftAnswer answer;
} Job;

struct _LiftAnalyst {
  GObject parent_instance;
  LiftSession *session;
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

/* A ghost of the same vehicle would only blur the picture, and a locus has no room for one. */
static void add_ghost(LiftAnalyst *self, Question *question) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  if (runs->len < 2 || question->inquiry.plot == LIFT_PLOT_LOCUS)
    return;
  const LiftRun *run = runs->pdata[1];
  g_autofree LiftState *ghost = lift_trim_dup_subject(run->start, &run->end);
  question->ghost = *ghost;
  question->has_ghost =
      !lift_section_equal(&lift_system_section, &ghost->system, &question->subject.system);
}

void lift_analyst_ask(LiftAnalyst *self, const LiftInquiry *inquiry) {
  g_autofree LiftState *subject = lift_analyst_dup_subject(self);
  Question *question = g_new0(Question, 1);
  question->subject = *subject;
  question->inquiry = *inquiry;
  question->frame = lift_session_get_frame(self->session);
  add_ghost(self, question);
  g_autoptr(GBytes) bytes = g_bytes_new_take(question, sizeof *question);
  if (self->newest && g_bytes_equal(bytes, self->newest))
    return;
  g_bytes_unref(self->newest);
  self->newest = g_steal_pointer(&bytes);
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
