// C++ enums of the same names, in the same order. tests/client/web holds the two together.

export enum Stage { menu, joining, playing, ended }

export enum Attention { game, menu, chat, teamChat }

export enum Prompt { openMenu, openChat, openTeamChat, screenshot }

export enum Quality { low, medium, high }

export enum ControlKind { none, key, mouseButton, wheel, padButton, padTrigger, padChord }

export enum PadAxis { leftX, leftY, rightX, rightY, leftTrigger, rightTrigger }

export enum PadButton {
    a, b, x, y, back, guide, start, leftStick, rightStick, leftShoulder, rightShoulder, up, down, left, right,
}
