/* Pictures to an H.264 MP4 file of constant frame rate, encoded on a thread of the video's own.
 *
 * The caller numbers the frames. A number that gets no picture repeats the picture before it, at
 * next to no cost, so the video's length never depends on the machine's speed.
 *
 * The file grows as NAME.partial.mp4, which plays even if the program is killed, and replaces
 * NAME.mp4 only once it is whole. Use a video from one thread at a time. */
#pragma once

#include "video/picture.h"

#define LIFT_VIDEO_MAX_WIDTH 7680
#define LIFT_VIDEO_MAX_HEIGHT 4320

typedef struct LiftVideo LiftVideo;

/* Called once, on the video's thread, when the file is complete or has failed. */
typedef void (*LiftVideoDone)(gpointer data);

/* Fails for a size in pixels that no video can have. */
gboolean lift_video_check_size(int width, int height, GError **error);

/* Fails at once if the path, always that of a local file, does not end in .mp4 or cannot be
 * written, or if there is no encoder. The rate is in frames a second; `done` may be NULL. */
LiftVideo *lift_video_new(const char *path, int rate, LiftVideoDone done, gpointer data,
                          GError **error);

/* Lends a picture to be filled in and added. Never waits: returns NULL while the encoder is behind,
 * and once it has failed. */
LiftPicture *lift_video_borrow_picture(LiftVideo *video, int width, int height);

/* Takes back a borrowed picture, to be shown from a frame on. Frames count from 0 and only go
 * forward. The first picture also covers the frames before it, and fixes the video's size: its own,
 * rounded up to even numbers. Pictures of other sizes are scaled to fit between black bars. */
void lift_video_add_picture(LiftVideo *video, LiftPicture *picture, gint64 frame);

/* Says that the video is at least this long, which keeps the file growing while nothing changes. */
void lift_video_extend(LiftVideo *video, gint64 frame_count);

/* Ends the video at this length, or with its last picture if that comes later. Returns at once. */
void lift_video_end(LiftVideo *video, gint64 frame_count);

/* Ends the video if need be, and waits for the file; after `done` there is nothing to wait for.
 * A failure leaves an existing NAME.mp4 as it was, and its message names what was kept. */
gboolean lift_video_finish(LiftVideo *video, GError **error);

/* Finishes the video first, if the caller has not. */
void lift_video_free(LiftVideo *video);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftVideo, lift_video_free)
