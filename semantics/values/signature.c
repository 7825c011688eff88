// Checks the types of a call against a row of the table of intrinsics. The subject is the last
// operand of a reduction, else the first operand, else the result.
//
//   I F   the subject, made of integers or floats      T   the subject, whatever it is
//   i f   integers or floats, with the subject's lanes   e   the subject's element
//   V     a vector of the subject's element            2   a vector of twice as many
//   S     a struct of the subject and integers         O   a struct of the subject and i1
//   H     a struct of the subject's two halves         M   a vector of i1
//   P     pointers, with the subject's lanes           R   the type of the result
//   |     separates the forms of different releases
//   c     i1, with the subject's lanes                 *   anything
//   n     an integer     b   i1     p   a pointer      v   void     N   a vector of integers
#include "semantics/values/intrinsics.h"

#include <string.h>

static bool has_lanes_of(const Type *type, TypeKind kind, const Type *subject) {
    return type_scalar(type)->kind == kind && lane_count(type) == lane_count(subject);
}

static bool is_vector_of_element(const Type *type, const Type *subject) {
    return type->kind == TYPE_VECTOR && type_same_shape(type->element, type_scalar(subject));
}

static bool is_pair(const Type *type) {
    return type->kind == TYPE_STRUCT && type->count == 2;
}

static bool fits(char letter, const Type *type, const Type *subject) {
    switch (letter) {
    case 'P':
        return has_lanes_of(type, TYPE_POINTER, subject);
    case 'I':
    case 'F':
        return type_same_shape(type, subject) && fits((char)g_ascii_tolower(letter), type, subject);
    case 'T':
        return type_same_shape(type, subject);
    case 'i':
        return has_lanes_of(type, TYPE_INTEGER, subject);
    case 'f':
        return has_lanes_of(type, TYPE_FLOAT, subject);
    case 'e':
        return subject->kind == TYPE_VECTOR && type_same_shape(type, subject->element);
    case 'V':
        return is_vector_of_element(type, subject);
    case '2':
        return is_vector_of_element(type, subject) && type->count == 2 * subject->count;
    case 'S':
        return is_pair(type) && fits('T', type->fields[0], subject) &&
               fits('i', type->fields[1], subject);
    case 'O':
        return fits('S', type, subject) && type_scalar(type->fields[1])->bits == 1;
    case 'H':
        return is_pair(type) && fits('2', subject, type->fields[0]) &&
               fits('2', subject, type->fields[1]);
    case 'c':
        return fits('i', type, subject) && type_scalar(type)->bits == 1;
    case 'M':
        return fits('N', type, subject) && type->element->bits == 1;
    case 'N':
        return type->kind == TYPE_VECTOR && type->element->kind == TYPE_INTEGER;
    case 'n':
        return type->kind == TYPE_INTEGER;
    case 'b':
        return type->kind == TYPE_INTEGER && type->bits == 1;
    case 'p':
        return type->kind == TYPE_POINTER;
    default:
        return letter == 'v' ? type->kind == TYPE_VOID : letter == '*';
    }
}

static bool form_fits(const char *signature, const Operation *operation) {
    if (strcspn(signature, "|") != operation->count + 1)
        return false;
    const Type *subject = operation->type;
    if (operation->count)
        subject = operation->types[signature[0] == 'e' ? operation->count - 1 : 0];
    for (uint32_t i = 0; i < operation->count; i++)
        if (signature[i + 1] == 'R' ? !fits('T', operation->types[i], operation->type)
                                    : !fits(signature[i + 1], operation->types[i], subject))
            return false;
    return fits(signature[0], operation->type, subject);
}

bool intrinsic_signature_fits(const char *signature, const Operation *operation) {
    const char *next = strchr(signature, '|');
    return form_fits(signature, operation) ||
           (next && intrinsic_signature_fits(next + 1, operation));
}
