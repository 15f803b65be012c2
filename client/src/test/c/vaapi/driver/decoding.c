// Contexts, and the pictures that they pretend to decode.
#include "driver.h"

#include <string.h>

// A strong orange that no test card has. PretendedVaapi.COLOUR is the same in RGB.
enum { LUMA = 150, CB = 50, CR = 190 };

typedef struct {
    Config config;
    VASurfaceID target;
    unsigned pictures;
    bool is_key;
} Context;

static VAStatus create_context(VADriverContextP driver, VAConfigID config, int width, int height, int flags,
                               VASurfaceID *targets, int target_count, VAContextID *id) {
    if (((Config *)object_of(config))->entrypoint == VAEntrypointVLD && fault("refuse")) {
        return VA_STATUS_ERROR_ALLOCATION_FAILED;
    }
    *id = object_create(sizeof(Context));
    ((Context *)object_of(*id))->config = *(Config *)object_of(config);
    return VA_STATUS_SUCCESS;
}

static VAStatus begin_picture(VADriverContextP driver, VAContextID id, VASurfaceID target) {
    ((Context *)object_of(id))->target = target;
    return VA_STATUS_SUCCESS;
}

// H.264 table 7-1 and H.265 table 7-1.
static bool is_key(VAProfile profile, uint8_t nal_header) {
    int hevc_type = nal_header >> 1 & 63;
    return profile == VAProfileHEVCMain ? hevc_type >= 16 && hevc_type <= 23 : (nal_header & 31) == 5;
}

static VAStatus render_picture(VADriverContextP driver, VAContextID id, VABufferID *buffers, int count) {
    Context *context = object_of(id);
    for (int i = 0; i < count; i++) {
        Buffer *buffer = object_of(buffers[i]);
        if (buffer->type == VAProcPipelineParameterBufferType) {
            return process(buffer, object_of(context->target));
        }
        if (buffer->type == VASliceDataBufferType && buffer->size > 0) {
            context->is_key = is_key(context->config.profile, buffer->data[0]);
        }
    }
    return VA_STATUS_SUCCESS;
}

// The top eighth changes its brightness with each picture, so that the camera does not look frozen.
static void paint(Surface *surface, unsigned number) {
    size_t luma_size = (size_t)surface->width * surface->height;
    memset(surface->pixels, LUMA, luma_size);
    memset(surface->pixels, 16 + number * 37 % 220, surface->width * (surface->height / 8));
    uint8_t *chroma = surface->pixels + luma_size;
    for (unsigned x = 0; x < surface->width; x++) {
        chroma[x] = x % 2 == 0 ? CB : CR;
    }
    for (unsigned row = 1; row < surface->height / 2; row++) {
        memcpy(chroma + row * surface->width, chroma, surface->width);
    }
}

static VAStatus end_picture(VADriverContextP driver, VAContextID id) {
    Context *context = object_of(id);
    if (context->config.entrypoint != VAEntrypointVLD) {
        return VA_STATUS_SUCCESS;
    }
    context->pictures++;
    fault_wait_until_mended("hang");
    fault_sleep_ms("decode_ms");
    unsigned period = fault("fail_every");
    if ((!context->is_key && fault("fail_non_key")) || (period > 0 && context->pictures % period == 0)) {
        return VA_STATUS_ERROR_DECODING_ERROR;
    }
    paint(object_of(context->target), context->pictures);
    return VA_STATUS_SUCCESS;
}

void install_decoding(struct VADriverVTable *table) {
    table->vaCreateContext = create_context;
    table->vaDestroyContext = object_destroy;
    table->vaBeginPicture = begin_picture;
    table->vaRenderPicture = render_picture;
    table->vaEndPicture = end_picture;
}
