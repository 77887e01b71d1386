/* A run on its way to a ULog file, at once or piece by piece while it goes on. Its rows are flown
 * again for that, so any one thread can write them. */
#pragma once

#include "base/output.h"
#include "live/run.h"
#include "log/ulog-writer.h"

void lift_flight_file_add_event(LiftUlogWriter *writer, const LiftEvent *event);

/* All that a run has flown so far. It must have taken a step. */
typedef struct LiftFlightPiece LiftFlightPiece;

LiftFlightPiece *lift_flight_piece_new(const LiftRun *run);
LiftFlightPiece *lift_flight_piece_new_of_take(const LiftTake *take);
void lift_flight_piece_free(LiftFlightPiece *piece);

/* Writes it all at 100 Hz, or as much less as keeps it within the limit on logs. */
gboolean lift_flight_piece_save(LiftFlightPiece *piece, const char *path, GError **error);

typedef struct LiftFlightFile LiftFlightFile;

/* Borrows the output. Each time that it has grown by so many bytes, its rate halves. */
LiftFlightFile *lift_flight_file_new(LiftOutput *output, guint64 bytes_to_halve);
void lift_flight_file_free(LiftFlightFile *file);

/* Adds what a piece of the same run has beyond the last, and hands it to the system. */
gboolean lift_flight_file_extend(LiftFlightFile *file, LiftFlightPiece *piece, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftFlightPiece, lift_flight_piece_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftFlightFile, lift_flight_file_free)
