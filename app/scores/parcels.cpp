#include "app/scores/parcels.h"

#include "app/scores/database.h"

using namespace Qt::StringLiterals;

namespace serpentine {

void writeParcels(Database& database, const Parcels& parcels) {
    if (parcels.isEmpty())
        return;
    database.transact([&] {
        database.run(u"CREATE TABLE IF NOT EXISTS parcels (kind, owner, name, content)"_s);
        // A backup may itself have been put in place as the history.
        database.run(u"DELETE FROM parcels"_s);
        for (const auto& [kind, owner, name, content] : parcels)
            database.run(u"INSERT INTO parcels VALUES (?, ?, ?, ?)"_s,
                         {kind, owner, name, content});
    });
}

Parcels readParcels(Database& database) {
    Parcels parcels;
    if (!database.value(u"SELECT 1 FROM sqlite_master WHERE name = 'parcels'"_s).toBool())
        return parcels;
    database.forEachRow(u"SELECT kind, owner, name, content FROM parcels"_s, {},
                        [&](const QSqlQuery& row) {
                            parcels.append({row.value(0).toString(), row.value(1).toString(),
                                            row.value(2).toString(), row.value(3).toByteArray()});
                        });
    return parcels;
}

} // namespace serpentine
