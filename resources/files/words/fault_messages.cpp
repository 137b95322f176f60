#include "resources/files/words/message_values.h"
#include "resources/files/words/snake_messages.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

class FaultMessages {
    Q_DECLARE_TR_FUNCTIONS(FaultMessages)

public:
    static QString cause(const Fault& fault);
    static QString change(const snake::ImportNote& note);
};

QString FaultMessages::cause(const Fault& fault) {
    const QString a = valueAt(fault.values, 0);
    const QString b = valueAt(fault.values, 1);
    const QString c = valueAt(fault.values, 2);
    const QString d = valueAt(fault.values, 3);
    switch (fault.code) {
    case FaultCode::Empty: return tr("There is nothing in it.");
    case FaultCode::WrongFormat: return tr("It is not in the expected format, “%1”.").arg(a);
    case FaultCode::NewerVersion:
        return tr("It needs a newer Serpentine: it has version %1, and this program reads up to "
                  "version %2.")
            .arg(a, b);
    case FaultCode::MalformedLine: return tr("“%1” is not understood here.").arg(a);
    case FaultCode::UnknownKey:
        return b.isEmpty() ? tr("There is no setting called “%1”.").arg(a)
                           : tr("There is no setting called “%1”. Did you mean “%2”?").arg(a, b);
    case FaultCode::RepeatedKey: return tr("“%1” is given twice.").arg(a);
    case FaultCode::MissingKey: return tr("“%1” is missing.").arg(a);
    case FaultCode::NotANumber:
        return tr("“%1” must be a whole number in plain digits, not “%2”.").arg(a, b);
    case FaultCode::OutOfRange: return tr("“%1” is %2, but must be from %3 to %4.").arg(a, b, c, d);
    case FaultCode::UnknownChoice:
        return tr("“%1” cannot be “%2”. The choices are: %3.").arg(a, b, c);
    case FaultCode::BadValue:
        return tr("“%2” is not a valid value for “%1”. An example of one is “%3”.").arg(a, b, c);
    case FaultCode::TextTooLong:
        return tr("“%1” is longer than the limit of %2 characters.").arg(a, b);
    case FaultCode::UnknownSymbol: return tr("The symbol “%1” at %2 is not known.").arg(a, b);
    case FaultCode::UnevenRow:
        return tr("This row has a width of %1, but the first row has a width of %2.").arg(a, b);
    case FaultCode::BoardSize:
        return tr("The board is %1×%2, but each side must be from %3 to %4 cells.").arg(a, b, c, d);
    case FaultCode::CellOutside: return tr("The cell %1 is outside the board.").arg(a);
    case FaultCode::CellTaken: return tr("The cell %1 already holds something else.").arg(a);
    case FaultCode::TooMany: return tr("“%1” goes over the limit of %2.").arg(a, b);
    case FaultCode::Truncated: return tr("It is cut short at byte %1.").arg(a);
    case FaultCode::BadByte:
        return tr("It is damaged at byte %1: the value %2 does not belong there.").arg(a, b);
    case FaultCode::Unplayable: return tr("This board cannot be played as it is.");
    case FaultCode::IllegalInput:
        return tr("The rules do not allow the input “%1” at tick %2.").arg(a, b);
    case FaultCode::InputsUnsorted:
        return tr("The input at tick %1 comes after a later one.").arg(a);
    case FaultCode::AmbiguousDigits:
        return tr("“%1” at %2 could be one timer or several. Put spaces between the cells of this "
                  "row.")
            .arg(a, b);
    case FaultCode::WrongLayer:
        return tr("“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and "
                  "ice has at most two layers.")
            .arg(a, b);
    case FaultCode::CodeCut:
        return tr("The code has been cut short, or a part of it is missing. If it came in several "
                  "messages, copy them all at once.");
    case FaultCode::CodeMixedUp:
        return tr("The parts of the code are in the wrong order, or one of them was changed. Put "
                  "them in order, or ask for the code again.");
    case FaultCode::CodeAltered:
        return tr(
            "The code has been altered or cut on its way. Copy all of it, or ask for it again.");
    case FaultCode::CodeTooLarge:
        return tr("The code unpacks to more than the limit of %1 MiB.").arg(a);
    case FaultCode::LinesJoined:
        return tr("The board has lost its line breaks on its way. Ask for it as a code.");
    case FaultCode::SizeDiffers:
        return tr("The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may "
                  "not have been copied.")
            .arg(a, b, valueAt(fault.values, 2), valueAt(fault.values, 3));
    case FaultCode::TextAltered:
        return tr("The board was changed on its way. Ask for it as a code. If you changed it "
                  "yourself, remove the “checksum” line.");
    case FaultCode::CountDiffers:
        return tr("The number of boards in the pack is %1, but its “count” says %2. A part of it "
                  "may not have been copied.")
            .arg(a, b);
    case FaultCode::SeveralBoards:
        return tr("This is a different board from the one on line %1. Copy one at a time.").arg(a);
    case FaultCode::CombosImplied:
        return tr("Combos cannot be off under rules 2 or later, or on a board with a piece or a "
                  "goal of version 2. Remove this line.");
    }
    return {};
}

QString FaultMessages::change(const snake::ImportNote& note) {
    using Code = snake::ImportNote::Code;
    const QString a = valueAt(note.values, 0);
    const QString b = valueAt(note.values, 1);
    switch (note.code) {
    case Code::RowsResized:
        return tr("%n row(s) had to be padded or cut to a width of %1.", nullptr, a.toInt()).arg(b);
    case Code::StartsDropped: return tr("%n start(s) had to be left out.", nullptr, a.toInt());
    case Code::StartAdded: return tr("The level has no start, so one was put at %1.").arg(a);
    case Code::PortalMadeRandom:
        return tr("Portal %1 has no exit, so it now leads to a random cell.").arg(a);
    case Code::PortalDropped:
        return tr("Portal %1 at %2 could not be linked, so it was left out.").arg(a, b);
    case Code::TextShortened: return tr("“%1” was cut to %2 characters.").arg(a, b);
    }
    return {};
}

} // namespace

QString atLine(int line, const QString& message) {
    return line > 0 ? FaultMessages::tr("Line %1: %2").arg(QString::number(line), message)
                    : message;
}

QString describe(const Fault& fault) {
    return atLine(fault.line, FaultMessages::cause(fault));
}

QString describe(const snake::ImportNote& note) {
    return FaultMessages::change(note);
}

} // namespace serpentine
