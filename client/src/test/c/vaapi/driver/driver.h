// A VA-API driver for tests, under the real libva and FFmpeg. It decodes nothing: it paints each picture.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <va/va_backend.h>
#include <va/va_backend_vpp.h>

// objects.c. Any thread. An object is zeroed memory with an ID, and the driver's callers keep it alive while they use
// it.

VAGenericID object_create(size_t size);
void *object_of(VAGenericID id);
VAStatus object_destroy(VADriverContextP driver, VAGenericID id);

typedef struct {
    VAProfile profile;
    VAEntrypoint entrypoint;
} Config;

typedef struct {
    VABufferType type;
    size_t size;
    uint8_t data[];
} Buffer;

// NV12 or P010 with no padding: the chroma follows the last row of luma. The pixels are a mapped file.
typedef struct {
    unsigned width, height, sample_bytes, size;
    int file;
    uint8_t *pixels;
} Surface;

// faults.c. A fault is a file in the folder that PRETENDED_VA_FAULTS names, and holds a number. It is read at each use,
// so a test can change it while the wall runs.

// 0 without the file.
int fault(const char *name);
void fault_sleep_ms(const char *name);
void fault_wait_until_mended(const char *name);

// processing.c. Runs the pipeline of a video processing context.

VAStatus process(const Buffer *pipeline, Surface *to);

// Each of these files fills in its own part of the table.

void install_surfaces(struct VADriverVTable *table);
void install_decoding(struct VADriverVTable *table);
void install_processing(struct VADriverVTableVPP *table);
void install_export(struct VADriverVTable *table);
