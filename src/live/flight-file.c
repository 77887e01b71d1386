#include "live/flight-file.h"

#include "edit/take-file.h"

enum {
  /* So many times its size must follow a scenario before a piece that is not the last has another.
   */
  SCENARIO_SHARE = 4
};

struct LiftFlightPiece {
  LiftRun *run; /* with nothing but the reel, the events and the last tick */
  LiftTake *take;
};

struct LiftFlightFile {
  LiftOutput *output;
  LiftSignals *signals; /* NULL until the first piece, as are the next two */
  int *columns;
  LiftUlogWriter *writer;
  gint64 next_tick, stride;
  guint next_event;
  guint64 bytes_to_halve, next_halving, next_scenario;
};

void lift_flight_file_add_event(LiftUlogWriter *writer, const LiftEvent *event) {
  lift_ulog_writer_add_event(writer, lift_run_sum_up_event(event), lift_event_is_mishap(event));
}

LiftFlightPiece *lift_flight_piece_new(const LiftRun *run) {
  LiftRun *copy = lift_run_new(run->start);
  lift_reel_free(copy->reel);
  copy->reel = lift_reel_copy(run->reel, run->end.tick);
  copy->end.tick = run->end.tick;
  g_array_append_vals(copy->events, run->events->data, run->events->len);
  return g_memdup2(&(LiftFlightPiece){copy, lift_run_dup_take(run)}, sizeof(LiftFlightPiece));
}

/* Its start must be its course. */
LiftFlightPiece *lift_flight_piece_new_of_take(const LiftTake *take) {
  LiftRun *run = lift_run_new(take->start);
  g_autofree LiftFlight *flight = g_new(LiftFlight, 1);
  lift_flight_init(flight, take->start, lift_event_collect, run->events);
  flight->deeds = lift_reel_get_deeds(run->reel);
  for (guint next = 0; flight->state.tick < take->end_tick;) {
    const LiftDeed *deed = next < take->deeds->len ? take->deeds->pdata[next] : NULL;
    if (deed && deed->tick == flight->state.tick) {
      lift_flight_command(flight, &deed->command, 1);
      next++;
      continue;
    }
    lift_reel_watch(run->reel, flight);
    if (!lift_flight_step(flight))
      break;
  }
  run->end.tick = flight->state.tick;
  LiftFlightPiece piece = {run,
                           lift_take_new(take->start, take->start, take->deeds, &flight->state)};
  return g_memdup2(&piece, sizeof piece);
}

void lift_flight_piece_free(LiftFlightPiece *piece) {
  lift_run_free(piece->run);
  lift_take_free(piece->take);
  g_free(piece);
}

LiftFlightFile *lift_flight_file_new(LiftOutput *output, guint64 bytes_to_halve) {
  LiftFlightFile file = {output, .bytes_to_halve = bytes_to_halve, .next_halving = bytes_to_halve};
  return g_memdup2(&file, sizeof file);
}

void lift_flight_file_free(LiftFlightFile *file) {
  g_clear_pointer(&file->writer, lift_ulog_writer_free);
  g_clear_pointer(&file->signals, lift_signals_free);
  g_free(file->columns);
  g_free(file);
}

static void start(LiftFlightFile *file, const LiftRun *run) {
  file->signals = lift_signals_new(&run->start->setup);
  file->columns = g_new(int, file->signals->count);
  for (int i = 0; i < file->signals->count; i++)
    file->columns[i] = i;
  file->writer = lift_ulog_writer_new(
      lift_output_get_stream(file->output),
      &(LiftColumns){file->signals->list, file->columns, file->signals->count, LIFT_FRAME_ENU});
  file->stride = MAX(llround(1 / (LIFT_USUAL_RATE * run->end.step)), 1);
}

static gboolean add_scenario(LiftFlightFile *file, const LiftTake *take, GError **error) {
  g_autofree char *text = lift_take_pack(take, error);
  if (!text)
    return FALSE;
  lift_ulog_writer_add_scenario(file->writer, text);
  file->next_scenario = lift_ulog_writer_get_size(file->writer) + SCENARIO_SHARE * strlen(text);
  return TRUE;
}

static void add_row(LiftFlightFile *file, LiftRun *run, gint64 tick) {
  g_autofree double *row = g_new(double, file->signals->count);
  lift_player_arrive(&run->player, run->reel, tick);
  lift_signals_sample(file->signals, &run->player.flight.state, row);
  lift_ulog_writer_add_row(file->writer, row);
  for (; file->next_event < run->events->len; file->next_event++) {
    const LiftEvent *event = &g_array_index(run->events, LiftEvent, file->next_event);
    if (event->time > *row + 1e-9)
      break;
    lift_flight_file_add_event(file->writer, event);
  }
}

gboolean lift_flight_file_extend(LiftFlightFile *file, LiftFlightPiece *piece, GError **error) {
  FILE *stream = lift_output_get_stream(file->output);
  if (!file->writer)
    start(file, piece->run);
  bool is_due = lift_ulog_writer_get_size(file->writer) >= file->next_scenario;
  if (is_due && !add_scenario(file, piece->take, error))
    return FALSE;
  for (; file->next_tick <= piece->run->end.tick && !ferror(stream);
       file->next_tick += file->stride) {
    add_row(file, piece->run, file->next_tick);
    if (lift_ulog_writer_get_size(file->writer) >= file->next_halving) {
      file->stride *= 2;
      file->next_halving += file->bytes_to_halve;
    }
  }
  fflush(stream);
  return lift_output_check(file->output, error);
}

gboolean lift_flight_piece_save(LiftFlightPiece *piece, const char *path, GError **error) {
  g_autoptr(LiftOutput) output = lift_scenario_check_output(piece->run->start, path, error)
                                     ? lift_output_new(path, error)
                                     : NULL;
  if (!output)
    return FALSE;
  g_autoptr(LiftFlightFile) file = lift_flight_file_new(output, G_MAXUINT64);
  gint64 last = piece->run->end.tick;
  start(file, piece->run);
  while ((guint64)(last / file->stride) * lift_ulog_writer_get_row_size(file->writer) >
         LIFT_MAX_LOG_BYTES / 10 * 9)
    file->stride *= 2;
  gboolean ok = lift_flight_file_extend(file, piece, error);
  if (ok && last % file->stride != 0)
    add_row(file, piece->run, last);
  return lift_output_finish(output, ok, error);
}
