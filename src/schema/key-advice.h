/* What someone may have meant by a key that is unknown. */
#pragma once

#include "schema/param.h"

typedef struct {
  const LiftSection *section;
  const char *path;
} LiftKeyHome;

/* A sentence with the remedy, for a key in a section that lies somewhere within `top`. */
char *lift_key_advise(LiftKeyHome home, LiftKeyHome top, const char *key);
