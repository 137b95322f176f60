#include "app/data/players/twins.h"

#include "app/data/players/player_key.h"
#include "app/data/sql/database.h"
#include "app/data/sql/judging.h"
#include "app/data/sql/player_queries.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine::players {

void joinTwins(Database& database) {
    // A new key may be another player's old one. No real key has a space.
    database.run(u"UPDATE players SET name_key = ' ' || id WHERE id <> ''"_s);
    QList<QVariantList> names;
    queries::editPlayers(database, [&](PlayerData& data) {
        // Whoever has won the most keeps their spelling and their choices.
        std::ranges::stable_sort(data.players, std::greater{},
                                 [](const Player& player) { return player.marks.size(); });
        for (const Player& player : std::exchange(data.players, {})) {
            const Player* twin = data.find(player.name);
            if (!twin) {
                data.players << player;
                names.append({player.name, playerKey(player.name), player.id});
                continue;
            }
            queries::changeOwner(database, player.id, twin->id,
                                 judging::repeatsAcross(database, player.id, twin->id));
            if (data.currentId == player.id)
                data.currentId = twin->id;
            data.edit(*twin).absorb(player);
        }
    });
    // Names are tidied as they are read, so `editPlayers` sees no change in them.
    database.runForEach(u"UPDATE players SET name = ?, name_key = ? WHERE id = ?"_s, names);
}

} // namespace serpentine::players
