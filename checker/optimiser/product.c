#include "checker/optimiser/product.h"

// The kind, then the five fields as optional bytes: neither IR nor paths need be UTF-8.
#define PACKED_TYPE "(umaymaymaymaymay)"
#define PACKED_FORMAT "(um@aym@aym@aym@aym@ay)"

static GVariant *pack_bytes(GBytes *bytes) {
    return bytes ? g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE) : NULL;
}

static GVariant *pack_string(const char *string) {
    return string && *string ? g_variant_new_bytestring(string) : NULL;
}

GBytes *product_pack(Product *product) {
    g_autoptr(GVariant) packed = g_variant_ref_sink(
        g_variant_new(PACKED_FORMAT, product->kind, pack_bytes(product->source),
                      pack_bytes(product->target), pack_string(product->message),
                      pack_string(product->output), pack_string(product->command)));
    product_clear(product);
    return g_variant_get_data_as_bytes(packed);
}

static GBytes *unpack_bytes(GVariant *field) {
    return field ? g_variant_get_data_as_bytes(field) : NULL;
}

static char *unpack_string(GVariant *field) {
    return field ? g_variant_dup_bytestring(field, NULL) : NULL;
}

Product product_unpack(GBytes *packed) {
    g_autoptr(GVariant) whole = g_variant_new_from_bytes(G_VARIANT_TYPE(PACKED_TYPE), packed, TRUE);
    g_autoptr(GVariant) source = NULL, target = NULL, message = NULL, output = NULL, command = NULL;
    guint32 kind;
    g_variant_get(whole, PACKED_FORMAT, &kind, &source, &target, &message, &output, &command);
    return (Product){(ProductKind)kind,      unpack_bytes(source),  unpack_bytes(target),
                     unpack_string(message), unpack_string(output), unpack_string(command)};
}

void product_clear(Product *product) {
    g_bytes_unref(product->source);
    g_bytes_unref(product->target);
    g_free(product->message);
    g_free(product->output);
    g_free(product->command);
    *product = (Product){0};
}
