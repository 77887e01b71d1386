/* What is fixed about a video from its start. */
#pragma once

#include <stdbool.h>

#define LIFT_VIDEO_MAX_WIDTH 7680
#define LIFT_VIDEO_MAX_HEIGHT 4320

/* Sound is one channel of floats from -1 to 1, with this many samples a second. */
#define LIFT_SOUND_RATE 48000

typedef struct {
  int rate;          /* frames a second */
  int width, height; /* 0 for those of the first picture */
  bool is_live;      /* so that speed counts for more than size, and frames may be missing */
  bool has_sound;    /* only where the format has */
} LiftVideoSettings;
