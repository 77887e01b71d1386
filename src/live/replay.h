/* A log as a run: charts draw it and the window plays it like any other, but every value is one of
 * its samples, and nothing is flown. */
#pragma once

#include "live/run.h"
#include "schema/formula.h"

/* The scenario lends it a shape and a world (stand-in.h). */
LiftRun *lift_replay_new(LiftLog *log, LiftScenario *stand_in);

/* Puts the log's start at another time of the run. Its histories are then others. */
void lift_replay_set_shift(LiftRun *run, double shift);

/* Changes a state of the stand-in to show a moment. */
void lift_replay_pose(const LiftRun *run, gint64 tick, LiftState *state);

/* Where it is shown at a time: in a gap, where it last was. */
LiftVec3 lift_replay_locate(const LiftRun *run, double time);
LiftQuat lift_replay_orient(const LiftRun *run, double time);

/* The flight mode or the phase at a time, or NULL. */
const char *lift_replay_get_mode(const LiftRun *run, double time);

/* Of the streams that a formula reads, the one with the closest samples; NULL if there is none. */
const LiftStream *lift_replay_find_stream(const LiftRun *run, const LiftFormula *formula,
                                          LiftFrame frame);
