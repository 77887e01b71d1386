/* Where recordings go: the user's Videos folder, or without one, their home. */
#pragma once

#include "video/format.h"

const char *lift_video_folder_get(void);

/* A dated path there that no file or recording has. Numbered frames get a folder of that name. */
char *lift_video_folder_name_file(const LiftVideoFormat *format);

/* Gives the recordings there that were cut short their proper names. Returns the path of the
 * latest, or NULL if there were none. */
char *lift_video_folder_rescue(void);

/* What a user would open of a video with this path: the file, or the folder of its frames. */
char *lift_video_path_get_result(const char *path);

/* The bytes that are free where a video with this path goes; G_MAXINT64 if that is unknown. */
gint64 lift_video_path_measure_room(const char *path);
