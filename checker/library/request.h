// One call of assay_check, on its way to the process that answers it.
//
// The answer is a row of terminated strings. Each message is a string of one letter and then its
// fields. The caller's side uses only the C library, so it holds no lock that a fork could inherit.
#ifndef ASSAY_CHECKER_LIBRARY_REQUEST_H
#define ASSAY_CHECKER_LIBRARY_REQUEST_H

#include "checker/library/assay.h"

typedef struct {
    const void *source, *target;
    size_t source_size, target_size;
    AssayOptions options;
} Request;

enum {
    MESSAGE_RECORD = 'R', // the fields of an AssayRecord
    MESSAGE_ERROR = 'E',  // a text
    MESSAGE_END = '.',
    RECORD_FIELDS = 5
};

typedef struct {
    char *bytes; // for the caller to free
    size_t size;
    const char *failure; // why it stops before its end, if that is known
} Answer;

// Has another process call `request_serve`, and waits for what it writes.
Answer request_send(const Request *request);

void request_serve(const Request *request, int pipe);

#endif
