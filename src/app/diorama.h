/* A small picture of a scenario's land and sea, seen as miniatures are, and a flight over it. */
#pragma once

#include "app/pen.h"
#include "app/preview.h"

typedef struct LiftDiorama LiftDiorama;

/* The scenario must have terrain. Any thread. */
LiftDiorama *lift_diorama_new(const LiftScenario *scenario);
void lift_diorama_free(LiftDiorama *diorama);

/* Fills the pen's picture. The flight is NULL until it has been flown. */
void lift_diorama_paint(const LiftPen *pen, const LiftDiorama *diorama, const LiftPreview *flight);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftDiorama, lift_diorama_free)
