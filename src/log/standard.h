/* Gives a sealed log the signals that a simulated flight has. Each function does nothing, and
 * returns false, if a field is not there or the signal has samples already; so of several sources
 * the best comes first. Fields must be scaled to the signal's own unit. */
#pragma once

#include "log/builder.h"

#define LIFT_DEGREES (180 / G_PI) /* in a radian */

/* The index of one of our signals, or -1 if there is no such. If need be, it is added without
 * samples, and so is its group, since each part refers to the rest for its other frame. */
int lift_log_reserve(LiftLog *log, const char *name);

/* The signal is named as in that frame, so "position.x" in NED becomes our "position.y". */
bool lift_log_map(LiftLog *log, const char *signal, LiftFrame frame, const LiftStream *stream,
                  LiftField field);

/* Three fields by name, each times a factor, as the group that starts with the signal. */
bool lift_log_map_vector(LiftLog *log, const char *signal, LiftFrame frame,
                         const LiftStream *stream, const char *const *names, double factor);

/* From w, x, y and z: the Euler angles that start with the signal, and for "attitude.roll" also the
 * quaternion. */
bool lift_log_map_quaternion(LiftLog *log, const char *signal, LiftFrame frame,
                             const LiftStream *stream, const LiftField *fields);

/* Degrees of latitude and longitude, as metres north and east of the first that are not zero. */
bool lift_log_map_globe(LiftLog *log, const LiftStream *stream, LiftField latitude,
                        LiftField longitude);

/* Adds what follows from those: a quaternion, the speed and the battery's power. */
void lift_log_map_the_rest(LiftLog *log);

/* Whether a field is there, and has more than one value. */
bool lift_log_field_varies(const LiftStream *stream, LiftField field);

/* An event for each record in which a field has another value than before. */
typedef void (*LiftChangeFunc)(LiftLog *log, double time, double value, bool is_first);
void lift_log_watch(LiftLog *log, const LiftStream *stream, const char *field,
                    LiftChangeFunc on_change);

/* Makes a mapped signal of that stream a gap wherever both of those are 0. */
void lift_log_require_fix(LiftLog *log, const char *signal, const LiftStream *stream,
                          LiftField latitude, LiftField longitude);
