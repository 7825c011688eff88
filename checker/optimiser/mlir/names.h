// mlir-opt numbers all values. Their locations lead back to the names in the user's file.
#ifndef ASSAY_CHECKER_OPTIMISER_MLIR_NAMES_H
#define ASSAY_CHECKER_OPTIMISER_MLIR_NAMES_H

// `printed` is in the generic form, with locations that all point into `original`. The caller frees
// the result, which means the same.
char *mlir_restore_names(const char *printed, const char *original);

#endif
