// The few types of Unity's that the sample uses, so that it can be compiled and run without Unity.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public readonly struct Vector3
    {
        public readonly float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public sealed class Transform
    {
        public readonly List<GameObject> children = new();
        public Vector3 localPosition;
    }

    public sealed class GameObject
    {
        public readonly Transform transform = new();
        public readonly string name;

        public GameObject(string name) => this.name = name;
    }

    public class MonoBehaviour
    {
        public readonly Transform transform = new();

        public static GameObject Instantiate(GameObject original, Transform parent)
        {
            var copy = new GameObject(original.name);
            parent.children.Add(copy);
            return copy;
        }
    }

    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }
}
