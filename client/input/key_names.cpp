#include "client/input/key_names.h"

#include <array>
#include <string_view>

namespace breakwater {
namespace {

/// The names of a run of consecutive key codes, each followed by a tab.
struct KeyRun {
    int first_code = 0;
    std::string_view names;
};

/// These are SDL's names. Settings files store them, so none may change.
constexpr auto key_runs = std::to_array<KeyRun>({
    {4, "A\tB\tC\tD\tE\tF\tG\tH\tI\tJ\tK\tL\tM\tN\tO\tP\tQ\tR\tS\tT\tU\tV\tW\tX\tY\tZ\t1\t2\t3\t4\t5\t"},
    {35, "6\t7\t8\t9\t0\tReturn\tEscape\tBackspace\tTab\tSpace\t-\t=\t[\t]\t\\\t#\t;\t'\t`\t,\t.\t/\t"},
    {57, "CapsLock\tF1\tF2\tF3\tF4\tF5\tF6\tF7\tF8\tF9\tF10\tF11\tF12\tPrintScreen\tScrollLock\tPause\t"},
    {73, "Insert\tHome\tPageUp\tDelete\tEnd\tPageDown\tRight\tLeft\tDown\tUp\tNumlock\tKeypad /\t"},
    {85, "Keypad *\tKeypad -\tKeypad +\tKeypad Enter\tKeypad 1\tKeypad 2\tKeypad 3\tKeypad 4\t"},
    {93, "Keypad 5\tKeypad 6\tKeypad 7\tKeypad 8\tKeypad 9\tKeypad 0\tKeypad .\t"},
    {101, "Application\tPower\tKeypad =\tF13\tF14\tF15\tF16\tF17\tF18\tF19\tF20\tF21\tF22\tF23\tF24\t"},
    {116, "Execute\tHelp\tMenu\tSelect\tStop\tAgain\tUndo\tCut\tCopy\tPaste\tFind\tMute\tVolumeUp\t"},
    {129, "VolumeDown\t"},
    {133, "Keypad ,\tKeypad = (AS400)\t"},
    {153, "AltErase\tSysReq\tCancel\tClear\tPrior\t"},
    {159, "Separator\tOut\tOper\tClear / Again\tCrSel\tExSel\t"},
    {176, "Keypad 00\tKeypad 000\tThousandsSeparator\tDecimalSeparator\tCurrencyUnit\tCurrencySubUnit\t"},
    {182, "Keypad (\tKeypad )\tKeypad {\tKeypad }\tKeypad Tab\tKeypad Backspace\tKeypad A\tKeypad B\t"},
    {190, "Keypad C\tKeypad D\tKeypad E\tKeypad F\tKeypad XOR\tKeypad ^\tKeypad %\tKeypad <\tKeypad >\t"},
    {199, "Keypad &\tKeypad &&\tKeypad |\tKeypad ||\tKeypad :\tKeypad #\tKeypad Space\tKeypad @\t"},
    {207, "Keypad !\tKeypad MemStore\tKeypad MemRecall\tKeypad MemClear\tKeypad MemAdd\t"},
    {212, "Keypad MemSubtract\tKeypad MemMultiply\tKeypad MemDivide\tKeypad +/-\tKeypad Clear\t"},
    {217, "Keypad ClearEntry\tKeypad Binary\tKeypad Octal\tKeypad Decimal\tKeypad Hexadecimal\t"},
    {224, "Left Ctrl\tLeft Shift\tLeft Alt\tLeft GUI\tRight Ctrl\tRight Shift\tRight Alt\tRight GUI\t"},
    {257, "ModeSwitch\tAudioNext\tAudioPrev\tAudioStop\tAudioPlay\tAudioMute\tMediaSelect\tWWW\tMail\t"},
    {266, "Calculator\tComputer\tAC Search\tAC Home\tAC Back\tAC Forward\tAC Stop\tAC Refresh\t"},
    {274, "AC Bookmarks\tBrightnessDown\tBrightnessUp\tDisplaySwitch\tKBDIllumToggle\tKBDIllumDown\t"},
    {280, "KBDIllumUp\tEject\tSleep\tApp1\tApp2\tAudioRewind\tAudioFastForward\tSoftLeft\tSoftRight\t"},
    {289, "Call\tEndCall\t"},
});

}  // namespace

std::string key_name(int code) {
    for (auto [next_code, names] : key_runs) {
        for (; !names.empty() && next_code <= code; ++next_code) {
            const std::size_t end = names.find('\t');
            if (next_code == code) {
                return std::string(names.substr(0, end));
            }
            names.remove_prefix(end + 1);
        }
    }
    return "Key " + std::to_string(code);
}

}  // namespace breakwater
