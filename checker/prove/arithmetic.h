// The whole numbers that a fold writes as $(...).
#ifndef ASSAY_CHECKER_PROVE_ARITHMETIC_H
#define ASSAY_CHECKER_PROVE_ARITHMETIC_H

// The value in decimal, for the caller to free. Null, with `*fault` set, if it has none.
char *arithmetic_evaluate(const char *expression, unsigned width, const char **fault);

#endif
