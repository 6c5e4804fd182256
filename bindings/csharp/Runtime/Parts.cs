// What a level holds.
using System;
using System.Collections.Generic;
using System.Globalization;

namespace Warren
{
    public enum MapKind { Tiles, Maze, Rooms }

    public enum TileKind : byte { Wall, Floor, Door }

    /// <summary>A door mask, on square cells and in rooms.</summary>
    [Flags]
    public enum Sides : byte { None = 0, North = 1, East = 2, South = 4, West = 8 }

    /// <summary>How a route or a distance is walked. Mazes and room maps have no diagonals.</summary>
    [Flags]
    public enum Moves
    {
        Straight = 0,
        Diagonals = 1,
        /// <summary>A diagonal needs only its two ends open.</summary>
        CutCorners = 2,
        /// <summary>A route gets each key before it passes the lock. Otherwise all doors are open.</summary>
        FetchKeys = 4,
        /// <summary>Distances fall away from the sources, toward ways of escape.</summary>
        Flee = 8,
    }

    public enum AutotileKind
    {
        /// <summary>16 pictures, numbered as door masks.</summary>
        Edges,
        /// <summary>47 pictures, with inner corners.</summary>
        Blob,
        /// <summary>16 pictures on a dual grid, which is one wider and one higher.</summary>
        Corners,
    }

    /// <summary>A rectangle of a room's inside. In a room map it is one cell.</summary>
    public readonly struct RoomPart
    {
        internal RoomPart(Native.Part part) => (Area, Mask) = (part.Area, (Sides)part.Mask);

        public Area Area { get; }
        /// <summary>In a room map, the cell's sides that have a door.</summary>
        public Sides Mask { get; }
    }

    public sealed class Room
    {
        private unsafe Room(Native.Room* room, string role)
        {
            (Bounds, Mask, Distance) = (room->Bounds, (Sides)room->Mask, Native.Optional(room->Distance));
            (Role, Name, Prefab) = (role, Native.Text(room->Name), Native.Text(room->Prefab));
            var parts = new RoomPart[room->PartCount];
            for (var i = 0; i < parts.Length; i++) parts[i] = new RoomPart(room->Parts[i]);
            Parts = parts;
        }

        /// <summary>Most rooms have the role of the one before, and share its string.</summary>
        internal static unsafe Room[] ListAt(Native.Room* first, int count)
        {
            var rooms = new Room[count];
            for (var i = 0; i < count; i++)
            {
                var repeats = i > 0 && first[i].Role == first[i - 1].Role;
                rooms[i] = new Room(first + i, repeats ? rooms[i - 1].Role : Native.Text(first[i].Role));
            }
            return rooms;
        }

        public Area Bounds { get; }
        public IReadOnlyList<RoomPart> Parts { get; }
        /// <summary>The sides that have a door or an arch.</summary>
        public Sides Mask { get; }
        /// <summary>From the start, in a room map.</summary>
        public int? Distance { get; }
        /// <summary>"normal", "start", "boss", "secret", or a role of the recipe's own.</summary>
        public string Role { get; }
        public string Name { get; }
        /// <summary>The name of the prefab that it was made from; else empty.</summary>
        public string Prefab { get; }
    }

    public readonly struct Door
    {
        internal Door(Native.Door door) => (Area, Facing, From, To, Lock, Secret) =
            (door.Area, (Sides)door.Facing, door.From, door.To, Native.Optional(door.Lock), door.Secret != 0);

        /// <summary>Its tiles. In a room map, the cell of <see cref="From"/> that has it.</summary>
        public Area Area { get; }
        /// <summary>The side that leads from <see cref="From"/> to <see cref="To"/>.</summary>
        public Sides Facing { get; }
        /// <summary>A room. In a tile map, corridors are numbered on after the rooms.</summary>
        public int From { get; }
        public int To { get; }
        /// <summary>The number of the key that it needs, if it is locked.</summary>
        public int? Lock { get; }
        public bool Secret { get; }
    }

    /// <summary>A step that needs a key.</summary>
    public readonly struct LockedStep
    {
        internal LockedStep(Native.Lock step) => (From, To, Lock) = (step.From, step.To, step.Number);

        public Point From { get; }
        public Point To { get; }
        /// <summary>The number of the key that it needs.</summary>
        public int Lock { get; }
    }

    public sealed class TerrainKind
    {
        public TerrainKind(string name, bool blocks = false, bool opaque = false) =>
            (Name, Blocks, Opaque) = (name, blocks, opaque);

        public string Name { get; }
        /// <summary>Whether it cannot be walked on.</summary>
        public bool Blocks { get; }
        /// <summary>Whether it cannot be seen through.</summary>
        public bool Opaque { get; }
    }

    /// <summary>A monster, a piece of loot or a prefab's marker.</summary>
    public sealed class Thing
    {
        internal unsafe Thing(Native.Thing thing)
        {
            (Name, Area, Solid) = (Native.Text(thing.Name), thing.Area, thing.Solid != 0);
            Room = Native.Optional(thing.Room);
            var properties = new Dictionary<string, object>();
            for (var i = 0; i < thing.PropertyCount; i++)
            {
                properties[Native.Text(thing.Properties[i].Name)] = ValueOf(thing.Properties[i]);
            }
            Properties = properties;
        }

        public string Name { get; }
        public Area Area { get; }
        public bool Solid { get; }
        /// <summary>The room that it was placed for.</summary>
        public int? Room { get; }
        /// <summary>Each is a bool, a long, a double or a string.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }

        private static object ValueOf(Native.Property property) => property.Type switch
        {
            Native.Type.Flag => property.Number != 0,
            Native.Type.Integer => long.Parse(Native.Text(property.Text), CultureInfo.InvariantCulture),
            Native.Type.Number => property.Number,
            _ => Native.Text(property.Text),
        };
    }

    /// <summary>warren's own message, which names the option or the place at fault.</summary>
    public sealed class WarrenException : Exception
    {
        internal WarrenException(string message) : base(message) { }
    }
}
