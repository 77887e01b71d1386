/* The records of what was asked of a simulation, in order. Adding one seldom allocates, and copies
 * share all but the latest, so neither many simulations nor a search through one pays for a save
 * that may never come. */
#pragma once

#include <glib.h>

typedef struct LiftLedgerPage LiftLedgerPage;

/* Zeros are an empty one. */
typedef struct {
  LiftLedgerPage *earlier; /* the last of those that are full, which never change */
  char *latest;
  size_t latest_size, room;
  guint count;
} LiftLedger;

/* Room for one more record, which is aligned for a double. */
void *lift_ledger_add(LiftLedger *ledger, size_t size);

/* Over one that is in use. */
void lift_ledger_copy(LiftLedger *ledger, const LiftLedger *from);
void lift_ledger_clear(LiftLedger *ledger);

/* The addresses of all records, which last until it changes. */
GPtrArray *lift_ledger_list(const LiftLedger *ledger);
