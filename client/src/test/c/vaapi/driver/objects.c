#include "driver.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MAX_OBJECTS = 1 << 16 };

static _Atomic(void *) objects[MAX_OBJECTS];

VAGenericID object_create(size_t size) {
    void *object = calloc(1, size);
    for (VAGenericID id = 1; id < MAX_OBJECTS; id++) {
        void *vacant = NULL;
        if (objects[id] == NULL && atomic_compare_exchange_strong(&objects[id], &vacant, object)) {
            return id;
        }
    }
    // Only a leak gets this far, and it should fail the test.
    abort();
}

void *object_of(VAGenericID id) {
    return objects[id];
}

VAStatus object_destroy(VADriverContextP driver, VAGenericID id) {
    free(atomic_exchange(&objects[id], NULL));
    return VA_STATUS_SUCCESS;
}
