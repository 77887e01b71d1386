/* Changes to the places and spins of a multirotor's rotors, as edits of a draft. */
#pragma once

#include "edit/amend.h"

/* The edits borrow the texts. */
typedef struct {
  LiftEdit edits[3];
  int count;
  char *texts[3];
} LiftLayoutEdits;

/* Any edit of the layout or of a rotor, with what must go before it: a preset needs an arm length,
 * and a rotor can change only once the preset has become a list. */
LiftLayoutEdits lift_layout_prepare(const LiftAirframe *airframe, const LiftEdit *edit);
void lift_layout_edits_clear(LiftLayoutEdits *edits);

/* As YAML, a rotor for the widest gap between the others, with the spin that fewer have. */
char *lift_layout_suggest_rotor(const LiftAirframe *airframe);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftLayoutEdits, lift_layout_edits_clear)
