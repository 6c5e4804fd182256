// warren.h in C#. Every type is blittable, and nothing calls back or reflects, so it suits compilers such as IL2CPP.
#nullable enable
#pragma warning disable CS0649 // The native library fills the fields.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Warren
{
    internal sealed class LevelHandle : SafeHandle
    {
        public LevelHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.warren_free(handle);
            return true;
        }
    }

    internal static unsafe class Native
    {
        private const string Library = "warren";

        internal enum Type { Flag, Integer, Number, Text }

        internal struct NamedFile { public IntPtr Name, Bytes; public UIntPtr Size; }
        internal struct Part { public Area Area; public int Mask; }
        internal struct Door { public Area Area; public int Facing, From, To, Lock, Secret; }
        internal struct Lock { public Point From, To; public int Number; }
        internal struct Terrain { public IntPtr Name; public int Blocks, Opaque; }
        internal struct Property { public double Number; public IntPtr Name, Text; public Type Type; }

        internal struct Room
        {
            public Area Bounds;
            public int Mask, Distance, PartCount;
            public Part* Parts;
            public IntPtr Role, Name, Prefab;
        }

        internal struct Thing
        {
            public Area Area;
            public int Solid, Room, PropertyCount;
            public Property* Properties;
            public IntPtr Name;
        }

        internal struct Map
        {
            public MapKind Kind;
            public Area Bounds;
            public int Layers;
            public Point Start, Goal;
            public int TerrainKindCount, RoomCount, DoorCount, KeyCount, LockCount, ThingCount;
            public IntPtr Tiles, Terrain, Masks;
            public Terrain* TerrainKinds;
            public Room* Rooms;
            public Door* Doors;
            public Point* Keys;
            public Lock* Locks;
            public Thing* Things;
        }

        // C's bool is one byte.
        [DllImport(Library)] internal static extern LevelHandle warren_make(byte[]? recipe, byte[]? seed);
        [DllImport(Library)] internal static extern LevelHandle warren_make_file(byte[]? path, byte[]? seed);
        [DllImport(Library)] internal static extern LevelHandle warren_make_with(byte[]? recipe, byte[]? seed, NamedFile[] files, int count);
        [DllImport(Library)] internal static extern LevelHandle warren_load(byte[]? bytes, UIntPtr size);
        [DllImport(Library)] internal static extern int warren_floor_count(LevelHandle level);
        [DllImport(Library)] internal static extern LevelHandle warren_floor(LevelHandle level, int floor);
        [DllImport(Library)] internal static extern void warren_free(IntPtr level);
        [DllImport(Library)] internal static extern IntPtr warren_error(LevelHandle level);
        [DllImport(Library)] internal static extern Map* warren_view(LevelHandle level);
        [DllImport(Library)] internal static extern IntPtr warren_json(LevelHandle level);
        [DllImport(Library)] internal static extern ulong warren_fingerprint(LevelHandle level);
        [DllImport(Library)] internal static extern IntPtr warren_route(LevelHandle level, Point from, Point to, Moves moves, out int count);
        [DllImport(Library)] internal static extern IntPtr warren_distances(LevelHandle level, Point[] sources, int count, Moves moves);
        [DllImport(Library)] internal static extern byte warren_is_open(LevelHandle level, Point tile);
        [DllImport(Library)] internal static extern IntPtr warren_field_of_view(LevelHandle level, Point eye, int radius, out int count);
        [DllImport(Library)] internal static extern byte warren_line_of_sight(LevelHandle level, Point eye, Point target, int radius);
        [DllImport(Library)] internal static extern IntPtr warren_autotile(LevelHandle level, AutotileKind kind, byte[]? terrain);
        [DllImport(Library)] internal static extern IntPtr warren_picture(LevelHandle level, byte[]? format, byte[]? options, out UIntPtr size);
        [DllImport(Library)] internal static extern IntPtr warren_picture_image(LevelHandle level, byte[]? format, byte[]? options);
        [DllImport(Library)] internal static extern byte warren_set_tiles(LevelHandle level, Area area, int tile);
        [DllImport(Library)] internal static extern byte warren_set_terrain(LevelHandle level, Area area, Terrain* kind);
        [DllImport(Library)] internal static extern byte warren_add_thing(LevelHandle level, byte[]? name, Area area, byte solid);
        [DllImport(Library)] internal static extern byte warren_move_thing(LevelHandle level, int thing, Point to);
        [DllImport(Library)] internal static extern byte warren_remove_thing(LevelHandle level, int thing);

        internal static int? Optional(int number) => number < 0 ? null : number;

        /// <summary>As a C string, which would end early at a U+0000.</summary>
        internal static byte[]? Utf8(string? text) =>
            text == null ? null
            : text.IndexOf('\0') < 0 ? Encoding.UTF8.GetBytes(text + '\0')
            : throw new WarrenException("a text cannot hold the character U+0000");

        internal static string Text(IntPtr text)
        {
            var length = 0;
            while (((byte*)text)[length] != 0) length++;
            return length == 0 ? "" : Encoding.UTF8.GetString((byte*)text, length);
        }

        internal static T[] Copy<T>(IntPtr first, int count) where T : unmanaged
        {
            var copy = new T[count];
            var bytes = (long)count * sizeof(T);
            fixed (T* target = copy) Buffer.MemoryCopy((void*)first, target, bytes, bytes);
            return copy;
        }

        internal static TItem[] List<T, TItem>(T* first, int count, Func<T, TItem> convert) where T : unmanaged
        {
            var list = new TItem[count];
            for (var i = 0; i < count; i++) list[i] = convert(first[i]);
            return list;
        }
    }
}
