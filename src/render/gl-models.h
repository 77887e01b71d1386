/* The meshes of users' models that OpenGL holds. Each level and texture is sent when it is first
 * drawn. Needs its context to be current. */
#pragma once

#include "mesh/pose.h"
#include "render/gl.h"

typedef struct LiftGlModels LiftGlModels;

LiftGlModels *lift_gl_models_new(void);
void lift_gl_models_free(LiftGlModels *models);

/* Draws either the opaque materials of a piece or the others, with a program of model.vert. */
void lift_gl_models_draw(LiftGlModels *models, const LiftPiece *piece, int level, bool translucent,
                         GLuint program);

/* Lets go of all meshes but these. */
void lift_gl_models_keep(LiftGlModels *models, LiftMesh *const *meshes, int count);
