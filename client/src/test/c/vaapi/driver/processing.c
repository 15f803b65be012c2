// Video processing: it shrinks a surface into another.
#include "driver.h"

#include <va/va_vpp.h>

// A plane of 16-bit words is scaled as bytes, so its lower bytes are only roughly right.
typedef struct {
    uint8_t *bytes;
    unsigned width, height, pitch;
} Plane;

static Plane plane_of(const Surface *surface, unsigned index, unsigned width, unsigned height) {
    unsigned pitch = surface->width * surface->sample_bytes;
    return (Plane){surface->pixels + index * pitch * surface->height, width >> index, height >> index, pitch};
}

// Each byte of the result is the mean of those that it covers, or with the fault only the first of them.
static void scale(Plane from, Plane to, unsigned texel_bytes, bool skips) {
    for (unsigned y = 0; y < to.height; y++) {
        unsigned top = y * from.height / to.height, bottom = skips ? top + 1 : (y + 1) * from.height / to.height;
        for (unsigned x = 0; x < to.width; x++) {
            unsigned left = x * from.width / to.width, right = skips ? left + 1 : (x + 1) * from.width / to.width;
            for (unsigned byte = 0; byte < texel_bytes; byte++) {
                unsigned sum = 0;
                for (unsigned row = top; row < bottom; row++) {
                    for (unsigned column = left; column < right; column++) {
                        sum += from.bytes[row * from.pitch + column * texel_bytes + byte];
                    }
                }
                to.bytes[y * to.pitch + x * texel_bytes + byte] = sum / ((bottom - top) * (right - left));
            }
        }
    }
}

VAStatus process(const Buffer *pipeline, Surface *to) {
    if (fault("fail_scaling")) {
        return VA_STATUS_ERROR_OPERATION_FAILED;
    }
    const VAProcPipelineParameterBuffer *order = (const void *)pipeline->data;
    const Surface *from = object_of(order->surface);
    bool padded = fault("scale_padding");
    unsigned width = padded ? from->width : order->surface_region->width;
    unsigned height = padded ? from->height : order->surface_region->height;
    for (unsigned plane = 0; plane < (fault("scale_no_chroma") ? 1 : 2); plane++) {
        scale(plane_of(from, plane, width, height), plane_of(to, plane, to->width, to->height),
              (plane + 1) * to->sample_bytes, fault("scale_by_skipping"));
    }
    return VA_STATUS_SUCCESS;
}

static VAStatus query_capabilities(VADriverContextP driver, VAContextID context, VABufferID *filters, unsigned count,
                                   VAProcPipelineCaps *capabilities) {
    static VAProcColorStandardType standards[] = {VAProcColorStandardBT601, VAProcColorStandardBT709};
    *capabilities = (VAProcPipelineCaps){.input_color_standards = standards,
                                         .num_input_color_standards = 2,
                                         .output_color_standards = standards,
                                         .num_output_color_standards = 2};
    return VA_STATUS_SUCCESS;
}

void install_processing(struct VADriverVTableVPP *table) {
    table->vaQueryVideoProcPipelineCaps = query_capabilities;
}
