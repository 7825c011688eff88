// Which private block of the target each of the source's is. Any pairing serves a proof. A
// counterexample needs the one that the run itself forces: in the order in which the blocks are
// shown to others.
#ifndef ASSAY_CHECKER_REFINE_PAIRING_H
#define ASSAY_CHECKER_REFINE_PAIRING_H

#include "semantics/behaviour.h"

// Null if the source was encoded with that pairing already. `by_name` breaks ties by the names of
// allocas.
const LocalPairing *pairing_by_exposure(Terms *terms, const Behaviour *source,
                                        const Behaviour *target, bool by_name);

#endif
