// Exports a surface's memory file in the place of a dma-buf. Only an importer that maps it can tell no difference.
#include "driver.h"

#include <drm_fourcc.h>
#include <fcntl.h>
#include <va/va_drmcommon.h>

static VAStatus export_surface(VADriverContextP driver, VASurfaceID id, uint32_t type, uint32_t flags, void *result) {
    if (fault("fail_export") || type != VA_SURFACE_ATTRIB_MEM_TYPE_DRM_PRIME_2) {
        return VA_STATUS_ERROR_UNSUPPORTED_MEMORY_TYPE;
    }
    const Surface *surface = object_of(id);
    bool deep = surface->sample_bytes == 2;
    unsigned pitch = surface->width * surface->sample_bytes;
    *(VADRMPRIMESurfaceDescriptor *)result = (VADRMPRIMESurfaceDescriptor){
        .fourcc = deep ? VA_FOURCC_P010 : VA_FOURCC_NV12,
        .width = surface->width,
        .height = surface->height,
        .num_objects = 1,
        .objects = {{fcntl(surface->file, F_DUPFD_CLOEXEC, 0), surface->size, DRM_FORMAT_MOD_LINEAR}},
        .num_layers = 2,
        .layers = {{.drm_format = deep ? DRM_FORMAT_R16 : DRM_FORMAT_R8, .num_planes = 1, .pitch = {pitch}},
                   {.drm_format = deep ? DRM_FORMAT_GR1616 : DRM_FORMAT_GR88,
                    .num_planes = 1,
                    .offset = {fault("export_wrong_offset") ? 0 : pitch * surface->height},
                    .pitch = {pitch}}}};
    return VA_STATUS_SUCCESS;
}

void install_export(struct VADriverVTable *table) {
    table->vaExportSurfaceHandle = export_surface;
}
