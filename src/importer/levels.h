/* Makes the levels of detail of a harvest, and packs all of it for the program that asked. */
#pragma once

#include "importer/sources.h"

/* Returns a floating LIFT_PARCEL_TYPE. It uses up the surfaces. */
GVariant *lift_levels_pack(LiftHarvest *harvest, LiftStepFunc step);
