#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace serpentine {

class Database;

/// Something that travels in a backup beside the games. The store does not look inside.
struct Parcel {
    QString kind;
    QString owner;
    QString name;
    QByteArray content;
};
using Parcels = QList<Parcel>;

void writeParcels(Database& database, const Parcels& parcels);
Parcels readParcels(Database& database);

} // namespace serpentine
