// What libva calls first: the table of functions, the profiles, and buffers.
#include "driver.h"

#include <string.h>

// Like Intel's and Mesa's drivers, it lists no plain H.264 Baseline.
static const VAProfile PROFILES[] = {VAProfileH264ConstrainedBaseline, VAProfileH264Main, VAProfileH264High,
                                     VAProfileHEVCMain};

static VAStatus query_profiles(VADriverContextP driver, VAProfile *list, int *count) {
    memcpy(list, PROFILES, sizeof PROFILES);
    *count = sizeof PROFILES / sizeof *PROFILES;
    return VA_STATUS_SUCCESS;
}

static VAStatus query_entrypoints(VADriverContextP driver, VAProfile profile, VAEntrypoint *list, int *count) {
    list[0] = profile == VAProfileNone ? VAEntrypointVideoProc : VAEntrypointVLD;
    *count = 1;
    return VA_STATUS_SUCCESS;
}

static VAStatus create_config(VADriverContextP driver, VAProfile profile, VAEntrypoint entrypoint,
                              VAConfigAttrib *attributes, int attribute_count, VAConfigID *id) {
    if (entrypoint != VAEntrypointVLD && (entrypoint != VAEntrypointVideoProc || fault("no_scaling"))) {
        return VA_STATUS_ERROR_UNSUPPORTED_ENTRYPOINT;
    }
    *id = object_create(sizeof(Config));
    *(Config *)object_of(*id) = (Config){profile, entrypoint};
    return VA_STATUS_SUCCESS;
}

static VAStatus create_buffer(VADriverContextP driver, VAContextID context, VABufferType type, unsigned element_size,
                              unsigned elements, void *data, VABufferID *id) {
    size_t size = (size_t)element_size * elements;
    *id = object_create(sizeof(Buffer) + size);
    Buffer *buffer = object_of(*id);
    buffer->type = type;
    buffer->size = size;
    if (data != NULL) {
        memcpy(buffer->data, data, size);
    }
    return VA_STATUS_SUCCESS;
}

static VAStatus map_buffer(VADriverContextP driver, VABufferID id, void **data) {
    *data = ((Buffer *)object_of(id))->data;
    return VA_STATUS_SUCCESS;
}

static VAStatus unmap_buffer(VADriverContextP driver, VABufferID id) {
    return VA_STATUS_SUCCESS;
}

static VAStatus terminate(VADriverContextP driver) {
    return VA_STATUS_SUCCESS;
}

static VAStatus unimplemented(void) {
    return VA_STATUS_ERROR_UNIMPLEMENTED;
}

// libva looks for this name with its own minor version, and then with each lower one.
__attribute__((visibility("default"))) VAStatus __vaDriverInit_1_0(VADriverContextP driver) {
    driver->str_vendor = "camwall's pretended driver";
    driver->max_profiles = driver->max_entrypoints = driver->max_attributes = 16;
    driver->max_image_formats = driver->max_subpic_formats = driver->max_display_attributes = 16;

    // libva refuses a driver that lacks any of these.
    struct VADriverVTable *table = driver->vtable;
    table->vaQueryConfigAttributes = (void *)unimplemented;
    table->vaGetConfigAttributes = (void *)unimplemented;
    table->vaCreateSurfaces = (void *)unimplemented;
    table->vaBufferSetNumElements = (void *)unimplemented;
    table->vaQuerySurfaceStatus = (void *)unimplemented;
    table->vaDeriveImage = (void *)unimplemented;
    table->vaSetImagePalette = (void *)unimplemented;
    table->vaQuerySubpictureFormats = (void *)unimplemented;
    table->vaCreateSubpicture = (void *)unimplemented;
    table->vaDestroySubpicture = (void *)unimplemented;
    table->vaSetSubpictureImage = (void *)unimplemented;
    table->vaSetSubpictureChromakey = (void *)unimplemented;
    table->vaSetSubpictureGlobalAlpha = (void *)unimplemented;
    table->vaAssociateSubpicture = (void *)unimplemented;
    table->vaDeassociateSubpicture = (void *)unimplemented;
    table->vaQueryDisplayAttributes = (void *)unimplemented;
    table->vaGetDisplayAttributes = (void *)unimplemented;
    table->vaSetDisplayAttributes = (void *)unimplemented;

    table->vaTerminate = terminate;
    table->vaQueryConfigProfiles = query_profiles;
    table->vaQueryConfigEntrypoints = query_entrypoints;
    table->vaCreateConfig = create_config;
    table->vaDestroyConfig = object_destroy;
    table->vaCreateBuffer = create_buffer;
    table->vaDestroyBuffer = object_destroy;
    table->vaMapBuffer = map_buffer;
    table->vaUnmapBuffer = unmap_buffer;
    install_surfaces(table);
    install_decoding(table);
    install_processing(driver->vtable_vpp);
    install_export(table);
    return VA_STATUS_SUCCESS;
}
