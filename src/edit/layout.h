/* Changes to the places and spins of a multirotor's rotors, as edits of a draft. */
#pragma once

#include "edit/edit.h"
#include "physics/airframe.h"

/* Any edit of the layout or of a rotor, with what must go before it: a preset needs an arm length,
 * and a rotor can change only once the preset has become a list. */
LiftEdits lift_layout_prepare(const LiftAirframe *airframe, const LiftEdit *edit);

/* As YAML, a rotor for the widest gap between the others, with the spin that fewer have. */
char *lift_layout_suggest_rotor(const LiftAirframe *airframe);
