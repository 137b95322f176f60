#pragma once

#include "resources/art/land/easel.h"

namespace serpentine {

/// Each of these is a Prop.
namespace props {

// In nature.cpp.
void tree(Easel& easel);
void blossom(Easel& easel);
void cypress(Easel& easel);
void fir(Easel& easel);
void snowyFir(Easel& easel);
void palm(Easel& easel);
void willow(Easel& easel);
void cactus(Easel& easel);
void bush(Easel& easel);
void flowers(Easel& easel);
void grass(Easel& easel);
void reeds(Easel& easel);
void lily(Easel& easel);
void toadstool(Easel& easel);
void boulder(Easel& easel);
void crystals(Easel& easel);
void stalagmite(Easel& easel);
void mountain(Easel& easel);
void crag(Easel& easel);
void mesa(Easel& easel);
void volcano(Easel& easel);

// In buildings.cpp.
void cottage(Easel& easel);
void windmill(Easel& easel);
void lighthouse(Easel& easel);
void boat(Easel& easel);
void crates(Easel& easel);
void turret(Easel& easel);
void castle(Easel& easel);
void temple(Easel& easel);
void column(Easel& easel);
void pyramid(Easel& easel);
void tent(Easel& easel);
void factory(Easel& easel);
void cog(Easel& easel);
void igloo(Easel& easel);
void snowman(Easel& easel);
void stiltHouse(Easel& easel);
void toadstoolHouse(Easel& easel);
void mine(Easel& easel);
void lantern(Easel& easel);

inline constexpr QRgb timber = 0x96592e;
inline constexpr QRgb snow = 0xf4faff;

} // namespace props

} // namespace serpentine
