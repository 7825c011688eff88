// What is remembered about readings, shared by the files that implement semantics/undef/undef.h.
#ifndef ASSAY_SEMANTICS_UNDEF_TABLES_H
#define ASSAY_SEMANTICS_UNDEF_TABLES_H

#include "semantics/undef/undef.h"

struct Undef {
    Terms *terms;
    uint32_t most_readings;
    uint32_t approximations;
    LIST(TermList) sets; // of readings; the first is empty
    TermMap set_of_term; // an index into `sets`
    TermRewriter settler;
    TermMap taint, anything, differs;
};

// The readings of a term, in order of origin and index.
TermList readings_of_term(Undef *undef, Term term);

#endif
