/* Pictures and sound to a file of constant frame rate, encoded on a thread of the video's own.
 *
 * The caller numbers the frames. A number that gets no picture repeats the picture before it, in a
 * live video at next to no cost, so the length never depends on the machine's speed.
 *
 * The file grows as NAME.partial.EXT, which plays even if the program is killed, and replaces
 * NAME.EXT only once it is whole. Use a video from one thread at a time. */
#pragma once

#include "video/format.h"
#include "video/picture.h"
#include "video/settings.h"

typedef struct LiftVideo LiftVideo;

/* Called once, on the video's thread, when the file is complete or has failed. */
typedef void (*LiftVideoDone)(gpointer data);

/* Fails for a size in pixels that no video can have. */
gboolean lift_video_check_size(int width, int height, GError **error);

/* The path, always that of a local file, gives the format. Fails at once if it cannot be written,
 * or not with these settings, or if there is no encoder. `done` may be NULL. */
LiftVideo *lift_video_new(const char *path, const LiftVideoSettings *settings, LiftVideoDone done,
                          gpointer data, GError **error);

/* Lends a picture to be filled in and added. Never waits: returns NULL while the encoder is behind,
 * and once it has failed. */
LiftPicture *lift_video_borrow_picture(LiftVideo *video, int width, int height);

/* The same, but it waits for the encoder. */
LiftPicture *lift_video_await_picture(LiftVideo *video, int width, int height);

/* Takes back a borrowed picture, to be shown from a frame on. Frames count from 0 and only go
 * forward. The first picture also covers the frames before it, and fixes the size unless the
 * settings have. MP4 and WebM round that up to even numbers. Pictures of other sizes are scaled to
 * fit between black bars. */
void lift_video_add_picture(LiftVideo *video, LiftPicture *picture, gint64 frame);

/* Sound that begins so many seconds into the video. It must come within 0.8 s of the frames of its
 * time; where none does, there is silence. */
void lift_video_add_sound(LiftVideo *video, const float *samples, int count, double seconds);

/* Says that the video is at least this long, which keeps the file growing while nothing changes. */
void lift_video_extend(LiftVideo *video, gint64 frame_count);

/* About as many as have been written. */
gint64 lift_video_count_bytes(LiftVideo *video);

/* Ends the video at this length, or with its last picture if that comes later. Returns at once. */
void lift_video_end(LiftVideo *video, gint64 frame_count);

/* Ends it as a failure, for this reason. Returns at once. */
void lift_video_abandon(LiftVideo *video, const GError *reason);

/* Ends the video if need be, and waits for the file; after `done` there is nothing to wait for.
 * A failure leaves an existing NAME.EXT as it was, and its message names what was kept. */
gboolean lift_video_finish(LiftVideo *video, GError **error);

/* Finishes the video first, if the caller has not. */
void lift_video_free(LiftVideo *video);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftVideo, lift_video_free)
