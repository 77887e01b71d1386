/* Texts that name something else: the items of a list, signals, or models. */
#pragma once

#include "sim/scenario.h"

/* What a form offers for such a text. One that ends with a space is for the user to complete. */
char **lift_references_list_offers(const LiftScenario *scenario, const LiftParam *param);

typedef void (*LiftReferenceFunc)(const char *path, const char *text, void *data);

/* If the path is that of an item's name, tells what each text that refers to the item must say once
 * that is `name`. */
void lift_references_rename(const LiftSetup *setup, const char *path, const char *name,
                            LiftReferenceFunc rewrite, void *data);
