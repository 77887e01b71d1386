/* Lays blocks of sound into one unbroken track, each at the place where it belongs. A microphone's
 * clock never quite agrees with the machine's, so blocks that nearly follow each other are
 * stretched by too little to hear. Real gaps become silence. Places count samples. One thread at a
 * time. */
#pragma once

#include <glib.h>

typedef struct {
  GArray *samples; /* floats, that have not been taken */
  gint64 start;    /* the place of the first */
} LiftDub;

void lift_dub_init(LiftDub *dub);
void lift_dub_clear(LiftDub *dub);

/* What belongs before the track's end is lost, and so is what lies a minute past its start. */
void lift_dub_add(LiftDub *dub, const float *samples, int count, gint64 place);

static inline gint64 lift_dub_get_end(const LiftDub *dub) {
  return dub->start + dub->samples->len;
}

/* Takes the next samples, with silence for those that have not come. */
void lift_dub_take(LiftDub *dub, float *samples, int count);
