#include "app/screens/share/picture_command.h"

#include "app/screens/share/parcel.h"

namespace serpentine {
namespace {

Result<Parcel, QString> parcelIn(const QString& source, const Catalogue& catalogue) {
    if (!fileHoldsGames(source)) {
        const auto opened = openBoardOrPack(source);
        if (!opened)
            return opened.error();
        return Parcel::of(opened->content);
    }
    const auto games = openGames(source);
    if (!games)
        return games.error();
    const PlayedGames played = verifierOf(*games, catalogue)([] { return false; });
    if (!std::ranges::all_of(played, &PlayedGame::isTrue))
        return Parcel::tr("The replay does not give the result that it claims.");
    return Parcel::of(played, catalogue);
}

} // namespace

WriteResult savePictureOf(const QString& source, const Catalogue& catalogue, const QString& path) {
    const auto parcel = parcelIn(source, catalogue);
    if (!parcel)
        return parcel.error();
    return parcel->code ? parcel->card.save(*parcel->code, path) : parcel->code.error();
}

} // namespace serpentine
