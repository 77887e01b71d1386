/* A reader for each format. Each returns a finished log, or an error that does not name the file.
 */
#pragma once

#include "log/builder.h"
#include "log/csv-options.h"
#include "log/intake.h"

#define LIFT_ULOG_MAGIC "ULog\x01\x12\x35"
#define LIFT_ULOG_SYNC "\x2f\x73\x13\x20\x25\x0c\xbb\x12"
#define LIFT_DATAFLASH_MAGIC "\xa3\x95"

LiftLog *lift_ulog_read(LiftIntake *intake, GError **error);
LiftLog *lift_dataflash_read(LiftIntake *intake, GError **error);
LiftLog *lift_dataflash_read_text(LiftIntake *intake, GError **error);
LiftLog *lift_csv_read(LiftIntake *intake, const LiftCsvOptions *options, GError **error);

/* Gives a sealed log our signals and its events, by what its writer calls things. */
void lift_px4_interpret(LiftLog *log);
void lift_ardupilot_interpret(LiftLog *log);
