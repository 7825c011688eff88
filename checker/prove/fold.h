// A proposed fold: one pair of a file, with the width left open.
#ifndef ASSAY_CHECKER_PROVE_FOLD_H
#define ASSAY_CHECKER_PROVE_FOLD_H

#include "checker/validate.h"

typedef struct {
    const Validator *validator;
    const char *path;
    const char *text;  // of the file, with the other pairs blanked out
    const char *plain; // as for notation_expand
    bool varies;       // with the width
    bool has_float_width;
    Pair pair;         // at some width, for its names and its shape
    bool *is_constant; // by parameter of the source
} Fold;

typedef struct {
    Arena *arena;
    Module *module;
    const char *text;
    LIST(Fold) folds;
    Texts unpaired;
} FoldFile;

// Null, or what is wrong with the file. Clear it either way.
const char *fold_file_read(FoldFile *file, const char *path, GBytes *bytes, const GArray *widths,
                           const Validator *validator);
void fold_file_clear(FoldFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FoldFile, fold_file_clear)

// The type that varies, as the fold writes it: "iN", "fN" or its plain type.
const char *fold_varying_type(const Fold *fold);

#endif
