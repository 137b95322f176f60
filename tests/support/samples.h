#pragma once

#include <QString>

/// One small file of each format that can be opened.
namespace serpentine::samples {

inline const QString gems = R"(serpentine: gems 1
title: Três pedras
author: Zoë
rules: bombs
refill: no
goal: clear
board:
. . . #
. . . .
. . . .
r r* . r
)";

inline const QString arena = R"(serpentine: arena 1
title: Jardín
edges: solid
portal: one-way a2 f4
board:
##..1.
..>..*
-.....
1.....
)";

inline const QString replay = R"(serpentine: replay 1
game: gems
mode: puzzle
option: name = three
seed: 7
player: Zoë
ticks: 0
score: 30
inputs:
0 c4-d4
board:
)" + gems;

inline const QString nsnake = R"(; A level
name = Pátio
author = Zoë
start
######
#@   #
#    #
######
end
)";

inline QString gnl() {
    const QString wall = QString(92, u'━') + u'\n';
    const QString floor = u'┃' + QString(90, u'.') + "┃\n";
    return wall + QString(floor).replace(5, 1, u'▶') + floor.repeated(63) + wall;
}

/// Three yellow gems in the bottom row, one move from a line.
inline QByteArray bpz() {
    return QByteArray::fromHex("bf133f03 02000000 0000 0000 0000 0000") + QByteArray(60, '\xff') +
           QByteArray::fromHex("0000 0000 ff 0000");
}

} // namespace serpentine::samples
