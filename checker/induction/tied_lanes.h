// Lanes of one value that come from the same reading of undef, and so vary together.
#ifndef ASSAY_CHECKER_INDUCTION_TIED_LANES_H
#define ASSAY_CHECKER_INDUCTION_TIED_LANES_H

#include "checker/induction/product.h"

// A fixed or paired variable is compared lane by lane, which shows nothing of the whole value if
// the wider side's lanes are tied. Gives the condition under which that is so.
Term tied_lanes_come_loose(const Station *station, const Variable *variable, Occasion occasion);

#endif
