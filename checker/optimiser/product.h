// What running an optimiser or its kin on an input gave, on its way from a worker to the parent.
#ifndef ASSAY_CHECKER_OPTIMISER_PRODUCT_H
#define ASSAY_CHECKER_OPTIMISER_PRODUCT_H

#include <glib.h>

typedef enum {
    PRODUCT_TEXTS,     // `source` and `target`
    PRODUCT_MALFORMED, // the same, and `output` is the complaint about the target, which may be
                       // null
    PRODUCT_CRASH,     // `message`, `output`, `command`, and `source` if it got so far
    PRODUCT_ERROR,     // `message`: the input or the call is at fault
} ProductKind;

// It owns its fields. Those that its kind does not use are null.
typedef struct {
    ProductKind kind;
    GBytes *source, *target;
    char *message, *output, *command;
} Product;

// Clears the product.
GBytes *product_pack(Product *product);
Product product_unpack(GBytes *packed);

void product_clear(Product *product);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Product, product_clear)

#endif
